"""What the generated tests of Paddle's gathers and scatters cannot see: faults and graphs."""

import pytest

import libops
from libops import call

pytestmark = pytest.mark.torch

# Each operator, as a function of a 4 x 4 table and two indices.
PICKING = {
    "gather": lambda x, i: call("phi.gather", x, i),
    "gather_nd": lambda x, i: call("phi.gather_nd", x, i),
    "take_along_axis": lambda x, i: call("phi.take_along_axis", x, i[None], 1),
    "embedding": lambda x, i: call("phi.embedding", i, x, 0),
    "one_hot": lambda _, i: call("phi.one_hot", i, 4),
    "scatter": lambda x, i: call("phi.scatter", x, i, x, False),
    "scatter_nd_add": lambda x, i: call("phi.scatter_nd_add", x, i[:, None], x[:2]),
    "index_put": lambda x, i: call("phi.index_put", x, [i], x[:2]),
    "multiplex": lambda x, i: call("phi.multiplex", [x, -x, x + 1], i[:, None].int()),
    "get": lambda x, i: call("phi.index_elementwise_get", x, [i], [2], [0], [4, -1, 2], [16]),
    "put": lambda x, i: call("phi.index_elementwise_put", x, [i], 9, [2], [0], [4, -1, 2], [16], 0),
}
CAPTURABLE = PICKING | {
    "c_embedding": lambda x, i: call("phi.c_embedding", x, i, 2),
    "restrict_nonzero": lambda _, i: call("phi.restrict_nonzero", i - 1, 2),
    "searchsorted": lambda x, i: call("phi.searchsorted", x[0], i),
    "cummax": lambda _, i: call("phi.cummax", i)[1],
    "mode": lambda _, i: call("phi.mode", i)[1],
    "median": lambda _, i: call("phi.median", i)[1],
    "shuffle_batch": lambda x, i: call("phi.shuffle_batch", x, i)[2],
}


@pytest.mark.parametrize("bad", [4, -5, 2**31 - 1])
@pytest.mark.parametrize("name", PICKING)
def test_an_index_out_of_range_is_reported(torch, device, name, bad):
    x = torch.ones(4, 4, device=device)
    with pytest.raises(libops.Error, match="out of range"):
        PICKING[name](x, torch.tensor([1, bad], device=device))
        libops.synchronize()
    PICKING[name](x, torch.tensor([1, 2], device=device))
    libops.synchronize()


def test_too_few_rows_for_the_nonzero_elements_are_reported(torch, device):
    with pytest.raises(libops.Error, match=r"more than 2|out of range"):
        call("phi.restrict_nonzero", torch.ones(3, device=device), 2)
        libops.synchronize()


@pytest.mark.parametrize(
    ("dims", "strides", "steps", "offset", "cause"),
    [
        ([2], [0], [16], 16, "reach element 16"),
        ([2], [0], [6], 0, "whole elements"),
        ([3], [0], [16], 0, "must broadcast"),
        ([2, 2], [1, 0], [4], 0, "overlap"),
    ],
)
def test_strides_are_not_trusted(torch, dims, strides, steps, offset, cause):
    x, index = torch.ones(4, 4), [torch.tensor([0, 1])]
    with pytest.raises(libops.Error, match=cause):
        call("phi.index_elementwise_put", x, index, 9, dims, strides, [4, -1, 2], steps, offset)


@pytest.mark.parametrize("name", CAPTURABLE)
def test_a_graph_follows_its_indices(torch, cuda, name):
    x, index = torch.arange(16.0, device=cuda).view(4, 4), torch.tensor([1, 2], device=cuda)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = CAPTURABLE[name](x, index)
    index.copy_(index.flip(0))
    graph.replay()
    assert torch.equal(result.cpu(), CAPTURABLE[name](x.cpu(), index.cpu()))
