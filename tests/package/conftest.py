import shutil

import pytest

from tests.package.support import ROOT, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """build/, installed and then moved."""
    folder = tmp_path_factory.mktemp("package")
    run("cmake", "--install", ROOT / "build", "--prefix", folder / "installed")
    return (folder / "installed").rename(folder / "moved here")


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of the tree as it is now, committed or not."""
    copy = tmp_path_factory.mktemp("git") / "libops"
    kept_out = shutil.ignore_patterns(".*", "build*", "dist", "__pycache__", "recorded", "docs")
    shutil.copytree(ROOT, copy, ignore=kept_out)
    author = ("-c", "user.name=libops", "-c", "user.email=libops@example.invalid")
    for command in (("init",), ("add", "--all"), (*author, "commit", "--message=libops")):
        run("git", "-C", copy, *command)
    run("git", "-C", copy, "tag", "tested")
    return copy
