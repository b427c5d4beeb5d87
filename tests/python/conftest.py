import os

import pytest


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def cuda(torch):
    """PyTorch's name for the GPU."""
    if not torch.cuda.is_available():
        stop = pytest.fail if os.environ.get("OPS_REQUIRE_GPU") == "1" else pytest.skip
        stop("no GPU")
    return "cuda"


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    return request.getfixturevalue("cuda") if request.param == "cuda" else "cpu"
