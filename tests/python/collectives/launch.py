"""Starts programs and ranks on this machine, each with a deadline."""

import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import libops

HERE = Path(__file__).resolve().parent
BUILD = Path(libops.__file__).resolve().parents[2]
SECONDS = 200
# All traffic stays on this machine, and a rank that waits leaves its core to the others.
LOCAL = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_plm": "isolated",
    "OMPI_MCA_ess_singleton_isolated": "1",
    "OMPI_MCA_if_base_do_not_resolve": "1",
    "OMPI_MCA_oob_tcp_if_include": "lo",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_osc": "sm",
    "OMPI_MCA_btl_vader_single_copy_mechanism": "none",
    "OMPI_MCA_mpi_yield_when_idle": "1",
    "HWLOC_COMPONENTS": "-gl,-opencl",
    "NCCL_SOCKET_IFNAME": "lo",
    "NCCL_IB_DISABLE": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONPATH": os.pathsep.join(map(str, (BUILD / "python", HERE))),
}


def run(*command, **variables):
    # mpirun passes SIGTERM on to its ranks, which the SIGKILL of subprocess's timeout would orphan.
    bounded = ("timeout", "--verbose", "--kill-after=10", str(SECONDS), *command)
    return subprocess.run(
        bounded,
        env=os.environ | LOCAL | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )


def require_mpi():
    if not shutil.which("mpirun"):
        pytest.skip("Open MPI is not installed")


def mpirun(ranks, *command, **variables):
    require_mpi()
    options = ["--oversubscribe", "--bind-to", "none", "-n", str(ranks)]
    return run("mpirun", *options, *command, **variables)


def output_of(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def python(code):
    return sys.executable, "-c", "import libops\n" + textwrap.dedent(code)
