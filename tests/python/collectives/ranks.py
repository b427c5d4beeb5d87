"""One rank of test_collectives.py: `ranks.py DEVICE`.

Every rank draws all ranks' inputs, and so can work out what one process would give.
"""

import sys

import numpy as np

import libops

CHECKS = []
REAL = ("bool", "uint8", "int8", "int16", "int32", "int64", "float16", "float32", "float64")
COMBINED = {0: np.sum, 1: np.max, 2: np.min, 3: np.prod, 5: np.max, 6: np.min}
RING = 7


def check(function):
    CHECKS.append(function)
    return function


class Rank:
    def __init__(self, communicator):
        self.rank, self.size = communicator.rank, communicator.size
        self.device = communicator.device
        self.place = {"ring_id": RING, "rank": self.rank, "nranks": self.size}
        self.random = np.random.default_rng(0)

    def draw(self, *shape, dtype="float32"):
        """Small whole numbers for each rank, whose sums and products are exact."""
        values = self.random.integers(-3, 4, (self.size, *shape))
        return (values * (1 + 2j) if dtype.startswith("complex") else values).astype(dtype)

    def placed(self, value):
        if not isinstance(value, np.ndarray | np.generic):
            return value
        return libops.call("aten._to_copy.default", np.asarray(value), device=self.device)

    def call(self, name, *arguments, **keywords):
        keywords = {key: self.placed(value) for key, value in keywords.items()}
        name = name if "." in name else f"phi.{name}"
        results = libops.call(name, *map(self.placed, arguments), **keywords)
        return tuple(map(read, results)) if isinstance(results, tuple) else read(results)

    def refuses(self, text, *arguments, **keywords):
        try:
            self.call(*arguments, **keywords)
        except libops.Error as error:
            assert text in str(error), error
        else:
            raise AssertionError(f"{arguments[0]} did not say {text}")

    def shard(self, whole, axis):
        """This rank's, of unequal ones, and where it starts. `whole` needs `self.total` there."""
        ends = np.cumsum(3 + np.arange(self.size))
        return np.split(whole, ends, axis)[self.rank], int(ends[self.rank]) - 3 - self.rank

    @property
    def total(self):
        return sum(3 + rank for rank in range(self.size))


def read(tensor):
    if tensor is None:
        return None
    return np.from_dlpack(libops.call("aten._to_copy.default", tensor, device="cpu"))


def equal(found, expected):
    np.testing.assert_array_equal(found, expected, strict=True)


def close(found, expected, dtype):
    """`expected` is from float64."""
    assert (found.dtype, found.shape) == (dtype, expected.shape)
    units = 1 if dtype == "float16" else 8
    tolerance = units * np.finfo(dtype).eps
    np.testing.assert_allclose(found, expected, rtol=tolerance, atol=tolerance)


@check
def reductions_of_every_dtype_and_kind(own):
    for dtype in REAL:
        xs = own.draw(2 * own.size, 37, dtype=dtype)
        x, root = xs[own.rank], own.size - 1
        for kind, combine in COMBINED.items():
            expected = combine(xs, 0).astype(dtype)
            equal(own.call("all_reduce", x, RING, kind), expected)
            equal(own.call("reduce", x, RING, root, kind), expected if own.rank == root else x)
        total = xs.sum(0).astype(dtype)
        equal(own.call("mp_allreduce_sum", x, RING), total)
        equal(own.call("c_allreduce_sum", x, RING, True, False), total)
        equal(own.call("reduce_scatter", x, RING, own.size), np.split(total, own.size)[own.rank])


@check
def means_neither_overflow_nor_round_down(own):
    for dtype, scale in (("int8", 40), ("int64", 5), ("float16", 20_000), ("float64", 1)):
        xs = own.draw(50, dtype=dtype) * np.array(scale, dtype)
        x, mean = xs[own.rank], xs.astype("float64").mean(0).astype(dtype)
        equal(own.call("all_reduce", x, RING, 4), mean)
        equal(own.call("reduce", x, RING, 0, 4), mean if own.rank == 0 else x)
    truths = own.draw(50, dtype="bool")
    equal(own.call("all_reduce", truths[own.rank], RING, 4), truths.all(0))


@check
def narrow_integers_wrap(own):
    for dtype in ("uint8", "int8", "int16"):
        xs = np.full((own.size, 300), np.iinfo(dtype).max, dtype)
        equal(own.call("all_reduce", xs[own.rank], RING), xs.sum(0, dtype))


@check
def half_types_are_summed_in_f32_on_the_cpu(own):
    for dtype, large in (("float16", 2048), ("bfloat16", 256)):
        xs = np.ones((own.size, 5), "float32")
        xs[0] = large if own.device == "cpu" else 1
        x, expected = (
            libops.call("aten._to_copy.default", each, dtype=dtype, device=own.device)
            for each in (xs[own.rank], xs.sum(0))
        )
        found = libops.call("phi.all_reduce", x, RING)
        assert found.dtype == x.dtype
        assert own.call("aten.eq.Tensor", found, expected).all()


@check
def a_nan_on_any_rank_is_the_extreme_on_the_cpu(own):
    xs = own.draw(own.size + 1)
    np.fill_diagonal(xs[:, :-1], np.nan if own.device == "cpu" else 0)
    equal(own.call("all_reduce", xs[own.rank], RING, 1), xs.max(0))
    equal(own.call("all_reduce", xs[own.rank].astype(float), RING, 2), xs.min(0).astype(float))


@check
def elements_move(own):
    rank, size = own.rank, own.size
    for dtype in ("bool", "int16", "float32", "complex128"):
        xs = own.draw(2 * size, 3, 5 * size, dtype=dtype)
        for x in (xs[rank], np.asfortranarray(xs[rank])):
            equal(own.call("all_gather", x, RING, size), np.concatenate(xs))
            equal(own.call("c_concat", x, rank, size, RING, True, True), np.concatenate(xs, -1))
            equal(own.call("c_split", x, **own.place), np.split(x, size, -1)[rank])
            equal(own.call("c_identity", x, RING, True, True), x)
            equal(own.call("barrier", x, RING), x)
            mine = np.concatenate([np.split(each, size)[rank] for each in xs])
            equal(own.call("all_to_all", x, RING), mine)
            runs = [np.split(each.ravel(), size)[at] for at, each in enumerate(xs)]
            equal(own.call("partial_allgather", x, **own.place), np.stack(runs).reshape(x.shape))
            for root in (0, size - 1):
                equal(own.call("broadcast", x, RING, root), xs[root])
                equal(own.call("c_scatter", x, RING, root, size), np.split(xs[root], size)[rank])


@check
def empty_and_0_dim_tensors(own):
    numbers, empty = own.draw(), np.zeros((own.size, 0), "float32")
    equal(own.call("all_reduce", numbers[own.rank], RING), np.asarray(numbers.sum()))
    equal(own.call("all_gather", numbers[own.rank], RING), numbers)
    for name in ("all_reduce", "all_to_all", "broadcast", "reduce"):
        equal(own.call(name, empty, RING), empty)
    assert own.call("all_gather", empty, RING).shape == (own.size**2, 0)
    assert own.call("c_scatter", empty, RING).shape == (1, 0)


@check
def rows_go_to_their_experts_and_back(own):
    ranks, experts = range(own.size), range(3)
    counts = own.random.integers(0, 4, (own.size, own.size, len(experts)))
    counts[:, 1:2] = 0  # Rank 1 gets nothing.
    runs = [[[own.random.random((n, 5)) for n in to] for to in source] for source in counts]
    x = np.concatenate([run for to in runs[own.rank] for run in to])
    expected = np.concatenate([runs[source][own.rank][e] for e in experts for source in ranks])
    local, incoming = counts[own.rank].ravel(), counts[:, own.rank].ravel()
    equal(own.call("global_scatter", x, local, incoming, RING), expected)
    equal(own.call("global_gather", expected, local, incoming, RING), x)
    incoming = incoming + (own.rank == own.size - 1)
    own.refuses("local_count and global_count disagree", "global_scatter", x, local, incoming, RING)


@check
def legacy_names(own):
    xs = own.draw(4)
    equal(own.call("legacy.mp_allreduce_sum", X=xs[own.rank], ring_id=RING), xs.sum(0))


@check
def mistakes_are_errors_on_every_rank(own):
    rank, size = own.rank, own.size
    x = own.draw(size + 1)[rank]
    own.refuses("ring 8 is unknown", "all_reduce", x, 8)
    own.refuses(f"root {size} is not among the {size} ranks", "broadcast", x, RING, size)
    own.refuses(f"nranks is {size + 1}, but ring 7 has {size}", "all_gather", x, RING, size + 1)
    if size > 1:
        wrong = (rank + 1) % size
        text = f"this is rank {rank} of {size} in ring 7, not rank {wrong} of {size}"
        own.refuses(text, "c_concat", x, wrong, size, RING, True, True)
        own.refuses(text, "class_center_sample", np.zeros(1, "int64"), 4, 2, RING, wrong, size)
        for name, *rest in (("all_to_all", RING), ("reduce_scatter", RING, size)):
            own.refuses(f"does not divide among {size} ranks", name, x, *rest)
        own.refuses(f"do not divide among {size} ranks", "partial_allgather", x, **own.place)
    equal(own.call("all_reduce", np.ones(1), RING), np.full(1, float(size)))


@check
def c_embedding(own):
    table, ids = own.random.random((own.total, 4)), np.arange(own.total)[::-1].copy()
    shard, start = own.shard(table, 0)
    part = own.call("c_embedding", shard, ids, start, own.total)
    equal(own.call("mp_allreduce_sum", part, RING), table[ids])


@check
def c_softmax_with_cross_entropy(own):
    name, label = "c_softmax_with_cross_entropy", np.arange(-1, own.total).reshape(1, -1, 1)
    for dtype in ("float16", "float32", "float64"):
        logits = (900 + 3 * own.random.standard_normal((*label.shape[:2], own.total))).astype(dtype)
        if own.size > 1:
            logits[0, -1, :3] = -np.inf  # All of rank 0's.
        softmax, loss = own.call(name, logits.astype(float), label, -1)
        found = own.call(name, own.shard(logits, -1)[0], label.astype("int32"), -1, **own.place)
        close(found[0], own.shard(softmax, -1)[0], dtype)
        close(found[1], loss, dtype)
    for bad in (label - 1, label + 1):
        own.refuses("out of range", name, own.shard(logits, -1)[0], bad, -1, **own.place)


@check
def margin_cross_entropy(own):
    name, label = "margin_cross_entropy", np.arange(own.total)
    for dtype in ("float16", "float32", "float64"):
        for margins in ({"margin1": 1.25, "margin3": 0.125}, {"margin2": 0, "margin3": 0.25}):
            cosines = own.random.uniform(-0.9, 0.9, (own.total, own.total)).astype(dtype)
            softmax, loss = own.call(name, cosines.astype(float), label, scale=2, **margins)
            found = own.call(
                name, own.shard(cosines, -1)[0], label, scale=2, **margins, **own.place
            )
            close(found[0], own.shard(softmax, -1)[0], dtype)
            close(found[1], loss, dtype)
    own.refuses("out of range", name, own.shard(cosines, -1)[0], label + 1, **own.place)


@check
def class_center_sample(own):
    classes, start = own.shard(np.arange(own.total), 0)
    # Rank 0 has more labelled classes than are wanted.
    label = np.array([own.total - 1, 2, 0, 1, 2, own.total - 1], "int32")
    remapped, sampled = own.call("class_center_sample", label, len(classes), 2, **own.place)
    labelled = np.intersect1d(label, classes) - start
    assert remapped.dtype == sampled.dtype == label.dtype
    assert len(set(sampled)) == len(sampled) == max(2, len(labelled))
    assert list(sampled[: len(labelled)]) == list(labelled)
    assert set(sampled + start) <= set(classes)
    padded = np.pad(sampled + start, (0, 3 - len(sampled)), constant_values=-1)
    everyones = own.call("all_gather", padded, RING)
    equal(everyones[everyones >= 0][remapped], label)
    own.refuses("out of range", "class_center_sample", label + 1, len(classes), 2, **own.place)


@check
def sync_batch_norm(own):
    def run(name, x, layout, is_test=False):
        wide = "float32" if x.dtype == "float16" else x.dtype
        vectors = (each.astype(wide) for each in parameters)
        return own.call(name, x, *vectors, is_test, 0.75, 1e-3, layout, False, False)[:5]

    parameters = own.random.uniform(0.5, 2, (4, 4)).astype("float16")
    # Rank 0 has no samples, unless it is alone.
    ends = np.cumsum(np.arange(own.size) * 2 + (own.size == 1))
    for dtype, layout in (("float16", "NCHW"), ("float32", "NHWC"), ("float64", "NCHW")):
        batch = own.random.standard_normal((ends[-1], 4, 3, 4))
        batch = (batch + np.arange(ends[-1]).reshape(-1, 1, 1, 1) / 4).astype(dtype)
        x = np.split(batch, ends)[own.rank]
        for is_test in (False, True):
            out, *statistics = run("batch_norm", batch.astype(float), layout, is_test)
            found = run("sync_batch_norm_", x, layout, is_test)
            close(found[0], np.split(out, ends)[own.rank], dtype)
            for each, expected in zip(found[1:], statistics, strict=True):
                close(each, expected, "float64" if dtype == "float64" else "float32")
    equal(run("sync_batch_norm_", x[:0], layout)[2], parameters[1].astype(float))


def run_checks(communicator):
    """Stops at the first failure, after which the ranks would be out of step."""
    # sync_batch_norm_ has no ring_id.
    for ring in (0, RING):
        libops.register_ring(ring, communicator)
    try:
        for function in CHECKS:
            function(Rank(communicator))
    finally:
        for ring in (0, RING):
            libops.unregister_ring(ring)


if __name__ == "__main__":
    joined = libops.Communicator.from_mpi(sys.argv[1])
    run_checks(joined)
    sys.stdout.write(f"rank {joined.rank} of {joined.size} passed {len(CHECKS)} checks\n")
