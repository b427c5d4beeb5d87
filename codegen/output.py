"""Bringing the output folder up to date, touching only what differs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from codegen.render import MANIFEST, NOTICE


class ForeignFolderError(Exception):
    """The output folder holds someone's own files, which generating would remove."""


@dataclass(frozen=True)
class Changes:
    folder: Path
    written: dict[str, bytes]
    removed: tuple[str, ...]

    def __bool__(self) -> bool:
        return bool(self.written or self.removed)

    def apply(self) -> None:
        """Every file is written aside before any is replaced, so a full disk changes nothing."""
        staged: dict[Path, Path] = {}
        try:
            for name, data in self.written.items():
                path = self.folder / name
                if path.is_dir():
                    raise IsADirectoryError(f"{path} is a folder, where a file belongs")
                path.parent.mkdir(parents=True, exist_ok=True)
                staged[path] = path.with_name(f".{path.name}.new")
                staged[path].write_bytes(data)
            for path, temporary in staged.items():
                temporary.replace(path)
            for name in self.removed:
                (self.folder / name).unlink()
        finally:
            for temporary in staged.values():
                temporary.unlink(missing_ok=True)
            self._remove_empty_folders()

    def _remove_empty_folders(self) -> None:
        for name in (*self.written, *self.removed):
            for parent in Path(name).parents[:-1]:
                path = self.folder / parent
                if path.is_dir() and not any(path.iterdir()):
                    path.rmdir()


def compare(folder: Path, files: Mapping[str, str]) -> Changes:
    """Hidden files are left alone; everything else in the folder is the generator's."""
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    present = {
        path.as_posix(): (folder / path).read_bytes()
        for path in found
        if not any(part.startswith(".") for part in path.parts)
    }
    foreign = [name for name, data in present.items() if NOTICE.encode() not in data[:200]]
    if foreign and (MANIFEST in foreign or MANIFEST not in present):
        raise ForeignFolderError(
            f"{folder} holds files that were not generated, such as {foreign[0]}; "
            "choose an empty folder"
        )
    wanted = {name: text.encode() for name, text in sorted(files.items())}
    return Changes(
        folder,
        written={name: data for name, data in wanted.items() if present.get(name) != data},
        removed=tuple(name for name in present if name not in wanted),
    )
