"""Where the rest of an installed libops is."""

from pathlib import Path

from libops._abi import Error, find_library


def cmake_prefix() -> Path:
    """The folder to put on CMAKE_PREFIX_PATH, so that find_package(ops) finds this libops."""
    library = find_library().resolve()
    for folder in library.parents:
        if (folder / "include" / "ops").is_dir() and (library.parent / "cmake" / "ops").is_dir():
            return folder
    raise Error(f"{library} is not installed: use pip install or cmake --install")
