import pytest

from tests.package.support import ROOT, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """build/, installed and then moved."""
    folder = tmp_path_factory.mktemp("package")
    run("cmake", "--install", ROOT / "build", "--prefix", folder / "installed")
    return (folder / "installed").rename(folder / "moved here")
