"""Random calls of linear algebra."""

import torch

from tests.python.random_calls import COMPLEX, RandomCall


class LinalgCall(RandomCall):
    """Matrices are far from singular, but for a few. test_linalg.py has the hard ones."""

    def random_shape(self):
        self.has_special_values = False
        self.base = self.name.removeprefix("_").removeprefix("linalg_").removesuffix("_ex")
        self.batch = [
            self.rng.choice((1, 2, 3, 3, 0)) for _ in range(self.rng.choice((0, 0, 1, 2)))
        ]
        rows, columns = (self.rng.choice((0, 1, 2, 3, 3, 5, 8, 17, 34)) for _ in "rc")
        is_any = self.base in ("lu_factor", "lu_unpack", "qr", "svd", "svdvals", "matrix_rank")
        is_square = self.chance(0.3 if is_any else 0.95)
        return [*self.batch, rows, rows if is_square else columns]

    def random_dtype(self):
        return self.rng.choice((torch.float32, torch.float64, *COMPLEX) * 6 + (torch.int32,))

    def out_dtype(self, result):
        return result.dtype

    def other_batch(self):
        batch = [1 if self.chance(0.2) else size for size in self.batch]
        return self.rng.choice((batch, batch, batch[1:], [2, *batch]))

    def matrices(self, _):
        tensor = self.tensor(self.shape, self.dtype, may_overlap=False)
        diagonal = tensor.diagonal(0, -2, -1)
        diagonal.copy_(diagonal.abs() + 6 * max(self.shape[-2:]))
        if self.base in ("det", "matrix_power") and self.dtype != torch.int32:
            tensor /= 6 * max(*self.shape[-2:], 1)
        if self.base in ("det", "slogdet", "inv", "solve", "lu_factor") and self.swaps_rows():
            tensor.copy_(tensor.roll(1, -2))
        return tensor

    def swaps_rows(self):
        return "pivot" not in self.parameters or self.value("pivot")

    def sides(self, _):
        order, count = self.shape[-1], self.rng.choice((0, 1, 1, 4, 9))
        if self.base == "solve" and self.chance(0.3):
            return self.tensor(self.rng.choice(([order], self.shape[:-1])), self.dtype)
        is_left = "left" not in self.parameters or self.value("left")
        matrix = [order, count] if is_left else [count, order]
        return self.tensor(self.other_batch() + matrix, self.dtype)

    def vectors(self, _):
        return self.tensor([1 if self.chance(0.2) else n for n in self.batch] + [3, 3], self.dtype)

    def draw_self(self, parameter):
        rule = {"cholesky_solve": self.sides, "cross": self.vectors}.get(self.base, self.matrices)
        return rule(parameter)

    def draw_pivots(self, _):
        rows, order = self.shape[-2], min(self.shape[-2:])
        pivots = torch.randint(1, max(rows, 1) + 1, [*self.batch, order], generator=self.generator)
        # PyTorch's GPU takes each pivot to be at or below its own row.
        return pivots.maximum(torch.arange(1, order + 1)).int().to(self.target)

    def draw_tol(self, parameter):
        if "Tensor" not in str(parameter.type):
            return self.rng.choice((0.0, 1e-3, 1e3))
        shape = self.rng.choice(([], self.batch))
        return torch.full(shape, self.rng.choice((1e-3, 1e3)), device=self.target)

    def draw_dim(self, _):
        return self.rng.choice((-1, -1, -2, 0))

    def draw_n(self, _):
        return self.rng.choice((-3, -1, 0, 1, 2, 3, 4, 7))

    def draw_mode(self, _):
        return self.rng.choice(("reduced", "complete", "r") * 5 + ("raw",))

    def draw_driver(self, _):
        return self.rng.choice((None, "gesvd", "gesvdj"))

    def draw(self, parameter):
        rules = {
            **dict.fromkeys(("A", "LU", "LU_data", "input", "input2"), self.matrices),
            **dict.fromkeys(("atol", "rtol"), self.draw_tol),
            "B": self.sides,
            "other": self.vectors,
            "LU_pivots": self.draw_pivots,
            "UPLO": lambda _: self.rng.choice("LULUlux"),
        }
        return rules.get(parameter.name, super().draw)(parameter)


CALL = LinalgCall
