"""Seeded random calls of aten operators, mostly valid, drawn from each operator's schema."""

import math
import random

import torch

FLOATS = (torch.float16, torch.bfloat16, torch.float32, torch.float32, torch.float64)
REALS = (*FLOATS, torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64)
COMPLEX = (torch.complex64, torch.complex128)
SPECIAL_VALUES = (math.nan, math.inf, -math.inf, 0.0, -0.0, 1e-6, -300.0, 6e4)
MEMORY_FORMATS = (
    torch.contiguous_format,
    torch.preserve_format,
    torch.channels_last,
    torch.channels_last_3d,
)
LAYOUTS = ("contiguous", "contiguous", "permuted", "sliced", "offset", "channels_last", "expanded")
# Operators that convert their elements to any dtype, complex ones included.
CASTS = ("_to_copy", "copy_", "copy")


def is_written(parameter):
    return parameter.alias_info is not None and parameter.alias_info.is_write


class RandomCall:
    """`args` and `kwargs` for one call. A method named `draw_<parameter>` draws that argument."""

    def __init__(self, operator, device, seed):
        self.operator, self.schema = operator, operator._schema
        self.name = self.schema.name.removeprefix("aten::")
        self.target = device
        self.rng = random.Random(seed)
        self.generator = torch.Generator().manual_seed(self.rng.getrandbits(32))
        # Casting these values to an integer is undefined, so such calls stay floating.
        self.has_special_values = self.chance(0.15)
        self.dtypes = FLOATS if self.has_special_values or self.chance(0.3) else REALS
        if self.name in CASTS:
            self.dtypes += COMPLEX
        self.shape, self.dtype = self.random_shape(), self.rng.choice(self.dtypes)

        self.values = {}
        self.args, self.kwargs = [], {}
        outs = [p for p in self.schema.arguments if p.kwarg_only and is_written(p)]
        for parameter in self.schema.arguments[: len(self.schema.arguments) - len(outs)]:
            self.add(parameter)
        self.avoid_division_by_zero_on_the_gpu()
        if outs:
            self.add_outs(outs)

    def chance(self, probability):
        return self.rng.random() < probability

    def add(self, parameter):
        is_needed = parameter.name == "device" and "self" not in self.values
        if parameter.has_default_value() and not is_needed and self.chance(0.4):
            return
        draw = getattr(self, f"draw_{parameter.name}", None)
        assert draw, f"RandomCall needs a method draw_{parameter.name} for {self.schema}"
        is_none = str(parameter.type).startswith("Optional") and not is_needed and self.chance(0.15)
        value = self.values[parameter.name] = None if is_none else draw(parameter)
        if parameter.kwarg_only or self.schema.arguments[len(self.args)].name != parameter.name:
            self.kwargs[parameter.name] = value
        else:
            self.args.append(value)

    def add_outs(self, outs):
        """Outputs of the exact shapes, which PyTorch's functional form tells."""
        packet = self.operator.overloadpacket
        try:
            results = packet(*self.args, **self.kwargs)
        except Exception:
            results = [torch.empty(self.shape)] * len(outs)
        results = [results] if isinstance(results, torch.Tensor) else results
        for out, result in zip(outs, results, strict=True):
            dtype = result.dtype if self.chance(0.8) else self.rng.choice(self.dtypes)
            self.kwargs[out.name] = self.tensor(list(result.shape), dtype, written=True)

    def avoid_division_by_zero_on_the_gpu(self):
        """There PyTorch gives arbitrary integers, where libops reports an error."""
        if self.target == "cpu" or not self.values.get("rounding_mode"):
            return
        divisor = self.args[1]
        if not isinstance(divisor, torch.Tensor):
            self.args[1] = divisor if isinstance(divisor, float) else abs(divisor) % 100 + 1
        elif not divisor.is_floating_point():
            memory = whole_storage(divisor)
            memory.masked_fill_(memory == 0, 1)

    # Tensors

    def random_shape(self):
        rank = self.rng.choice((0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 6))
        shape = [self.rng.choice((1, 1, 2, 3, 4, 5, 7, 8)) for _ in range(rank)]
        limit = self.rng.choice((0, 0, 0, 3000, 3000, 40_000, 400_000))
        for axis in self.rng.sample(range(rank), rank):
            room = limit // (math.prod(shape) // shape[axis])
            if room > 8:
                usual = [size for size in (16, 32, 49, 64, 128, 196, 1024, 4096) if size <= room]
                shape[axis] = self.rng.choice([*usual, *(self.rng.randint(9, room) for _ in "abc")])
        if rank and self.chance(0.07):
            shape[self.rng.randrange(rank)] = 0
        return shape

    def random_values(self, count, dtype):
        if dtype.is_complex:
            return torch.randn(count, dtype=dtype, generator=self.generator)
        if not dtype.is_floating_point:
            low, high = (0, 2) if dtype == torch.bool else (-20, 100)
            return torch.randint(low, high, [count], generator=self.generator).to(dtype)
        values = 3 * torch.randn(count, dtype=torch.float64, generator=self.generator)
        if self.chance(0.2):
            values.round_()  # Makes ties and equal elements.
        for _ in range(min(count, 6) if self.has_special_values else 0):
            values[self.rng.randrange(count)] = self.rng.choice(SPECIAL_VALUES)
        return values.to(dtype)

    def tensor(self, shape, dtype, written=False):
        """A view in one of LAYOUTS, with other elements around it."""
        layout = self.rng.choice(LAYOUTS[:-1] if written and self.chance(0.9) else LAYOUTS)
        order = list(range(len(shape)))
        if layout == "permuted" or self.chance(0.05):
            self.rng.shuffle(order)
        elif layout == "channels_last":
            order = order[:1] + order[2:] + order[1:2]
        sliced = self.rng.sample(order, min(len(order), self.rng.randint(1, 2)))
        strides, step = [0] * len(shape), 2 if layout == "sliced" and self.chance(0.3) else 1
        for axis in reversed(order):
            if layout != "expanded" or self.chance(0.5):
                strides[axis] = step
                gap = self.rng.choice((1, 3, 8)) if layout == "sliced" and axis in sliced else 0
                step *= max(shape[axis], 1) + gap
        offset = self.rng.choice((1, 2, 3, 4, 8)) if layout in ("offset", "sliced") else 0
        memory = self.random_values(offset + step + 4, dtype).to(self.target)
        return memory.as_strided(shape, strides, offset)

    def broadcastable_shape(self):
        shape = list(self.shape)
        if self.chance(0.5):
            shape = [1 if self.chance(0.3) else size for size in shape]
            shape = shape[self.rng.randint(0, len(shape)) :] if self.chance(0.5) else shape
        if shape and self.chance(0.03):
            shape[-1] += 2
        return shape

    def other_dtype(self):
        return self.dtype if self.chance(0.6) else self.rng.choice(self.dtypes)

    def draw_self(self, parameter):
        if str(parameter.type) != "Tensor":
            return self.number()
        broadcasts = any(p.name in ("other", "grad_output") for p in self.schema.arguments)
        is_smaller = broadcasts and self.chance(0.1 if is_written(parameter) else 0.3)
        shape = self.broadcastable_shape() if is_smaller else self.shape
        return self.tensor(shape, self.dtype, is_written(parameter))

    def draw_other(self, parameter):
        if str(parameter.type) != "Tensor":
            return self.draw_value(parameter)
        takes_numbers = self.name.rstrip("_") in ("add", "sub", "mul", "div")
        if takes_numbers and self.chance(0.15):
            return self.number()
        tensor = self.tensor(self.broadcastable_shape(), self.other_dtype())
        return tensor.cpu() if tensor.dim() == 0 and self.chance(0.3) else tensor

    def draw_src(self, _):
        tensor = self.tensor(self.broadcastable_shape(), self.other_dtype())
        return tensor.cpu() if self.chance(0.1) else tensor

    def draw_grad_output(self, _):
        return self.tensor(self.broadcastable_shape(), self.other_dtype())

    def draw_condition(self, _):
        return self.tensor(self.broadcastable_shape(), torch.bool)

    def draw_tensors(self, _):
        self.joined_axis = self.rng.randrange(max(len(self.shape), 1))
        is_small = math.prod(self.shape) < 3000
        tensors = []
        for _ in range(self.rng.choice((1, 2, 2, 3, 4, 9, 150) if is_small else (1, 2, 3))):
            shape = list(self.shape)
            if shape and self.name == "cat" and self.chance(0.6):
                shape[self.joined_axis] = self.rng.randint(0, shape[self.joined_axis] + 2)
            dtype = self.other_dtype() if self.chance(0.2) else self.dtype
            tensors.append(self.tensor(shape, dtype))
        if self.chance(0.1):
            tensors.insert(self.rng.randint(0, len(tensors)), self.tensor([0], self.other_dtype()))
        return tensors

    # Numbers

    def number(self):
        if self.has_special_values and self.chance(0.4):
            return self.rng.choice(SPECIAL_VALUES)
        # PyTorch's CPU, unlike its CUDA, lets a number overflow a one-element f16 tensor.
        large = 70_000 if math.prod(self.shape) != 1 else 30_000
        return self.rng.choice((0, 1, 2, -3, 7, 300, large, True, False, 0.5, -1.25, 2.0, 0.1))

    def draw_value(self, parameter):
        if str(parameter.type) == "Tensor":
            return self.tensor([] if self.chance(0.9) else [1], self.other_dtype())
        return self.number()

    draw_threshold = draw_fill_value = draw_value

    def draw_alpha(self, _):
        """Within f16's range: past it PyTorch's CPU refuses what its CUDA takes."""
        return self.rng.choice((0, 1, 1, 2, -3, 300, True, 0.5, -1.25, 2.0))

    def draw_keepdim(self, _):
        return self.chance(0.5)

    draw_unbiased = draw_non_blocking = draw_implicit = draw_keepdim

    def draw_correction(self, _):
        return self.rng.choice((0, 1, 2, 0.5, -1))

    def draw_rounding_mode(self, _):
        return self.rng.choice(("floor", "trunc") * 8 + ("round",))

    def draw_approximate(self, _):
        return self.rng.choice(("none", "tanh") * 8 + ("erf",))

    # Axes and sizes

    def axes(self, count):
        """Distinct and in range, but for a few."""
        rank = max(len(self.shape) + (self.name == "stack"), 1)
        axes = self.rng.sample(range(rank), min(count, rank))
        if axes and self.chance(0.05):
            axes[-1] = self.rng.choice((rank, axes[0], -1))
        return [axis - rank if self.chance(0.3) else axis for axis in axes]

    def draw_dim(self, parameter):
        if "List" in str(parameter.type):
            return self.axes(self.rng.choice((0, 1, 1, 1, 2, 2, 3, 6)))
        return self.joined_axis if self.name == "cat" and self.chance(0.9) else self.axes(1)[0]

    def draw_dims(self, parameter):
        return self.axes(len(self.shape)) if self.name == "permute" else self.draw_dim(parameter)

    def draw_start(self, _):
        reach = max(self.shape, default=1) if self.chance(0.3) else 5
        return self.rng.choice((self.rng.randint(-reach, reach),) * 8 + (2**63 - 1, -(2**62)))

    draw_end = draw_start

    def draw_step(self, _):
        return self.rng.choice((1, 1, 1, 2, 2, 3, 5, 100, 0, -1))

    def draw_pad(self, _):
        pairs = self.rng.randint(0, min(len(self.shape), 3) + self.chance(0.05))
        widths = (0, 0, 1, 1, 2, 3, 8) + (-1, -2) * self.chance(0.4)
        return [self.rng.choice(widths) for _ in range(2 * pairs + self.chance(0.03))]

    def draw_size(self, _):
        sizes = list(self.shape)
        if self.name == "expand":
            sizes = [self.rng.choice((-1, size, 3 if size == 1 else size)) for size in sizes]
            sizes = [self.rng.randint(0, 3) for _ in range(self.rng.randint(0, 2))] + sizes
        elif "self" in self.values:
            sizes = self.regrouped(sizes)
        if sizes and self.chance(0.05):
            sizes[self.rng.randrange(len(sizes))] = self.rng.choice((-2, -1, 11))
        return sizes

    def regrouped(self, shape):
        """Another shape with as many elements."""
        sizes = []
        for size in shape:
            if sizes and self.chance(0.4):
                sizes[-1] *= size
            elif size % 2 == 0 and self.chance(0.4):
                sizes += [2, size // 2]
            else:
                sizes += [1, size] if self.chance(0.15) else [size]
        if sizes and self.chance(0.3):
            sizes[self.rng.randrange(len(sizes))] = -1
        return sizes

    # Options

    def draw_dtype(self, _):
        return self.rng.choice(self.dtypes)

    def draw_layout(self, _):
        return torch.strided

    def draw_device(self, _):
        return torch.device("cpu" if "self" in self.values and self.chance(0.3) else self.target)

    def draw_pin_memory(self, _):
        return False

    def draw_memory_format(self, _):
        fitting = {4: [torch.channels_last] * 3, 5: [torch.channels_last_3d] * 3}
        usual = fitting.get(len(self.shape), []) + list(MEMORY_FORMATS[:2]) * 2
        return self.rng.choice(usual if self.chance(0.9) else MEMORY_FORMATS)


def whole_storage(tensor):
    count = tensor.untyped_storage().nbytes() // tensor.element_size()
    return tensor.as_strided([count], [1], 0)
