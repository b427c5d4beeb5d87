"""The collective operators on several local ranks, and their communicators."""

import os
import sys

import numpy as np
import pytest

import libops
from codegen.catalog import load_catalog
from tests.python.collectives.launch import BUILD, HERE, mpirun, output_of, python, require_mpi, run
from tests.python.collectives.ranks import CHECKS, run_checks


@pytest.fixture
def ring():
    libops.register_ring(0, libops.Communicator.alone())
    yield
    libops.unregister_ring(0)


def test_every_collective_is_there_with_its_legacy_names():
    catalog = load_catalog()
    phi = [name for name in catalog.names() if name.startswith("phi.")]
    names = [name for name in phi if catalog.family(name) == "collective"]
    legacy = [old for name in names for old in catalog.legacy_names(name)]
    assert (len(names), len(legacy)) == (16, 10)
    assert {*names, *legacy} <= set(libops.operators())


@pytest.mark.parametrize(
    ("ranks", "variables"), [(2, {}), (4, {}), (3, {"OPS_MPI_PIECE_BYTES": "100"})]
)
def test_ranks_give_what_one_process_gives(ranks, variables):
    result = mpirun(ranks, sys.executable, HERE / "ranks.py", "cpu", **variables)
    assert sorted(output_of(result).splitlines()) == [
        f"rank {rank} of {ranks} passed {len(CHECKS)} checks" for rank in range(ranks)
    ]


def test_a_rank_alone_passes_the_same_checks():
    run_checks(libops.Communicator.alone())


@pytest.mark.skipif("OPS_HUGE_TESTS" not in os.environ, reason="it needs OPS_HUGE_TESTS, and 14 GB")
def test_more_elements_than_mpi_can_count():
    code = """
        import numpy as np
        ranks = libops.Communicator.from_mpi()
        libops.register_ring(0, ranks)
        x = np.full(2**31 + 5, ranks.rank + 1, "uint8")
        x[-1] += 10
        out = np.from_dlpack(libops.call("phi.broadcast", x, root=1))
        assert out[-1] == 12 and out[:-1].min() == out[:-1].max() == 2
        del out
        out = np.from_dlpack(libops.call("phi.all_gather", x)).reshape(2, -1)
        assert out[:, -1].tolist() == [11, 12]
        assert out[:, :-1].min(1).tolist() == out[:, :-1].max(1).tolist() == [1, 2]
    """
    output_of(mpirun(2, *python(code)))


def test_data_parallel_training_has_the_losses_of_one_rank():
    def losses(result):
        return [float(line.split()[-1]) for line in output_of(result).splitlines()]

    command = (BUILD / "bin/train", "--device", "cpu", "--steps", "20")
    whole = losses(run(*command))
    assert len(whole) == 20
    assert losses(mpirun(2, *command, "--parallel", "data")) == pytest.approx(whole, abs=2e-6)
    assert "32 does not divide among 3 ranks" in mpirun(3, *command, "--parallel", "data").stderr


def test_a_program_may_bring_its_own_mpi(tmp_path):
    require_mpi()
    program, folder = tmp_path / "own_mpi", BUILD / "lib"
    libraries = [f"-L{folder}", f"-Wl,-rpath,{folder}", "-lops", "-l:libmpi.so.40"]
    output_of(run("cc", f"-I{BUILD / 'include'}", HERE / "own_mpi.c", *libraries, "-o", program))
    assert sorted(output_of(mpirun(4, program)).splitlines()) == [
        "from_mpi: the MPI communicator is MPI_COMM_NULL",
        "phi.all_reduce: MPI has been finalised",
        *("rank 0: 6 2", "rank 1: 6 4", "rank 2: 6 2", "rank 3: 6 4"),
    ]


@pytest.mark.parametrize(
    ("ending", "status"), [("raise SystemExit(3)", 3), ("os.kill(os.getpid(), 9)", 128 + 9)]
)
def test_a_rank_that_dies_ends_the_others(ending, status):
    code = f"""
        import os
        ranks = libops.Communicator.from_mpi()
        libops.register_ring(0, ranks)
        if ranks.rank == 1:
            {ending}
        libops.call("phi.barrier", libops.call("aten.zeros.default", [1]))
        print("passed the barrier")
    """
    result = mpirun(2, *python(code))
    assert (result.returncode, "passed" in result.stdout) == (status, False)


def test_mpi_returns_its_errors():
    code = """
        ranks = libops.Communicator.from_mpi()
        libops.register_ring(0, ranks)
        try:
            libops.call("phi.c_scatter", libops.call("aten.zeros.default", [8 - 4 * ranks.rank]))
        except libops.Error as error:
            print(error)
    """
    assert "phi.c_scatter: MPI_Wait failed: MPI_ERR_TRUNCATE" in output_of(mpirun(2, *python(code)))


def test_other_operators_load_neither_library():
    code = """
        x = libops.call("aten.ones.default", [2, 3])
        vectors = [libops.call("aten.ones.default", [3]) for _ in range(4)]
        libops.call("phi.sync_batch_norm_", x, *vectors, False, 0.9, 1e-5, "NCHW", False, False)
        libops.call("phi.c_split", x, 1, 3)
        libops.operators()
        print(open("/proc/self/maps").read())
    """
    of_python = output_of(run(*python(code)))
    of_program = run(BUILD / "bin/first_program", LD_DEBUG="files").stderr
    assert "libops.so" in of_python
    assert "libc.so" in of_program
    for name in ("libnccl", "libmpi"):
        assert name not in of_python + of_program


def test_a_program_started_without_mpirun_is_the_only_rank():
    require_mpi()
    code = """
        print(libops.Communicator.from_mpi())
        print("libmpi" in open("/proc/self/maps").read())
    """
    assert output_of(run(*python(code))) == "<libops.Communicator: rank 0 of 1 on cpu>\nTrue\n"


def test_without_mpi_the_error_says_how_to_get_it(tmp_path):
    (tmp_path / "libmpi.so.40").touch()
    result = run(*python("libops.Communicator.from_mpi()"), LD_LIBRARY_PATH=str(tmp_path))
    assert "Error: from_mpi: this needs Open MPI" in result.stderr
    assert "apt-get install openmpi-bin" in result.stderr


def test_meta_needs_no_ring():
    def shape_of(name, *arguments):
        results = libops.call(f"phi.{name}", *arguments)
        return [
            tuple(each.shape) for each in (results if isinstance(results, tuple) else [results])
        ]

    x = libops.call("aten.zeros.default", [8, 3], device="meta")
    label = libops.call("aten.zeros.default", [8, 1], dtype="int64", device="meta")
    assert shape_of("all_gather", x, 5, 4) == [(32, 3)]
    assert shape_of("reduce_scatter", x, 5, 4) == shape_of("c_scatter", x, 5, 3, 4) == [(2, 3)]
    assert shape_of("c_concat", x, 3, 4, 5, True, True) == [(8, 12)]
    assert shape_of("margin_cross_entropy", x, label, True, 5, 3, 4) == [(8, 3), (8, 1)]
    with pytest.raises(libops.Error, match="does not divide among 3 ranks"):
        shape_of("reduce_scatter", x, 5, 3)


def test_a_ring_is_never_replaced_unasked(ring):
    with pytest.raises(libops.Error, match="ring 0 already has a communicator for cpu"):
        libops.register_ring(0, libops.Communicator.alone())
    assert np.from_dlpack(libops.call("phi.all_reduce", np.ones(1))) == [1]
    libops.unregister_ring(0)
    with pytest.raises(libops.Error, match=r"phi\.all_reduce: ring 0 is unknown"):
        libops.call("phi.all_reduce", np.ones(1))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda make: make.from_nccl_id(bytes(128), 2, 2), "there is no rank 2 among 2"),
        (lambda make: make.from_nccl_id(bytes(128), 2**32, 2), "fits in 32 bits"),
        (lambda make: make.from_nccl_id(bytes(128), 0, 1, "cpu"), "NCCL is for a GPU"),
        (lambda make: make.from_nccl_id(bytes(128), 0, 1, timeout=0), "positive number of seconds"),
        (lambda make: make.from_nccl_id(b"short", 0, 1), "an NCCL id is 128 bytes"),
        (lambda make: make.from_nccl(0), "its address"),
        (lambda make: make.from_mpi("meta"), "not for meta"),
        (lambda make: libops.register_ring(-1, make.alone()), "must not be negative"),
        (lambda _: libops.register_ring(0, None), "takes a libops.Communicator"),
    ],
)
def test_bad_arguments(mistake, message):
    with pytest.raises(libops.Error, match=message):
        mistake(libops.Communicator)
