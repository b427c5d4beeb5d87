"""NCCL itself, which needs a GPU. Importing PyTorch loads its copy."""

import pytest

from tests.python.collectives.launch import mpirun, output_of, python, run

pytestmark = [pytest.mark.torch, pytest.mark.usefixtures("cuda")]


def test_one_rank_passes_the_checks():
    code = """
        import ranks, torch
        ranks.run_checks(libops.Communicator.from_nccl_id(libops.new_nccl_id(), 0, 1))
    """
    output_of(run(*python(code)))


@pytest.mark.parametrize("size", [1, 2])
def test_mpi_carries_the_id(torch, size):
    if torch.cuda.device_count() < size:
        pytest.skip("each rank needs a GPU")
    code = """
        import ranks, torch
        own = libops.Communicator.from_mpi().rank
        ranks.run_checks(libops.Communicator.from_mpi(f"cuda:{own}", timeout=60))
    """
    output_of(mpirun(size, *python(code)))


def test_a_program_may_bring_its_own_nccl():
    code = """
        import ctypes, torch
        nccl, own = ctypes.CDLL("libnccl.so.2"), ctypes.c_void_p()
        assert nccl.ncclCommInitAll(ctypes.byref(own), 1, None) == 0
        libops.register_ring(0, libops.Communicator.from_nccl(own.value))
        print(libops.call("phi.all_gather", torch.arange(3, device="cuda")).tolist())
        libops.unregister_ring(0)
        assert nccl.ncclCommDestroy(own) == 0
    """
    assert "[0, 1, 2]" in output_of(run(*python(code)))


def test_calls_are_ordered_on_the_stream_and_can_be_captured():
    code = """
        import torch
        libops.register_ring(0, libops.Communicator.from_nccl_id(libops.new_nccl_id(), 0, 1))
        x, graph = torch.zeros(1000, device="cuda"), torch.cuda.CUDAGraph()
        both = lambda: libops.call("phi.all_to_all", libops.call("phi.all_reduce", x))
        both()
        torch.cuda.synchronize()
        with torch.cuda.stream(torch.cuda.Stream()):
            torch.cuda._sleep(10**8)
            x.fill_(1)
            assert both().sum() == 1000
        with torch.cuda.graph(graph):
            out = both()
        x.fill_(2)
        graph.replay()
        assert out.sum() == 2000
    """
    output_of(run(*python(code)))


def test_a_rank_that_never_joins_times_out():
    code = """
        import torch
        try:
            libops.Communicator.from_nccl_id(libops.new_nccl_id(), 0, 2, timeout=3)
        except libops.Error as error:
            print(error)
        print(libops.Communicator.from_nccl_id(libops.new_nccl_id(), 0, 1))
    """
    output = output_of(run(*python(code)))
    assert "on rank 0 of 2 timed out after 3.0 s" in output
    assert "rank 0 of 1 on cuda:0" in output
