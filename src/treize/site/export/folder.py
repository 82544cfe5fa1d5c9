"""The folder that an export goes to. Only files that an export wrote are ever removed."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from treize.core.errors import TreizeError
from treize.formats.busy_files import retry_while_busy
from treize.site.pages.assets import Files

RECORD = "treize-export.json"
RECORD_VERSION = 1


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._earlier = self._earlier_files()
        except OSError as error:
            raise _unwritable(error) from None

    def write(self, files: Files, unless_there: Iterable[str] = ()) -> None:
        """Write in the order given, and then remove what only the earlier export had. The user may
        have files of their own by the names in `unless_there`, and those stay."""
        try:
            own = {name for name in unless_there if (self._path / name).exists()} - self._earlier
            files = {name: content for name, content in files.items() if name not in own}
            self._record({*self._earlier, *files})  # so that an interrupted export can be redone
            for name, content in files.items():
                self._replace(name, content)
            for name in self._earlier - files.keys():
                self._remove(name)
            self._record(files)
        except OSError as error:
            raise _unwritable(error) from None

    def _earlier_files(self) -> set[str]:
        # A folder is as good as empty if it holds only the likes of .git.
        if not self._path.exists() or all(x.name.startswith(".") for x in self._path.iterdir()):
            return set()
        with suppress(FileNotFoundError, ValueError):
            match json.loads((self._path / RECORD).read_bytes()):
                case {"version": version, "files": list(names)} if version == RECORD_VERSION:
                    return {name for name in names if self._holds(name)}
        message = f"{self._path} is neither empty nor an earlier export; choose another folder"
        raise TreizeError("folder_in_use", message)

    def _holds(self, name: object) -> bool:
        return (
            isinstance(name, str) and self._path.resolve() in (self._path / name).resolve().parents
        )

    def _record(self, names: Iterable[str]) -> None:
        record = {"version": RECORD_VERSION, "files": sorted(names)}
        self._replace(RECORD, json.dumps(record, indent=1).encode())

    def _replace(self, name: str, content: bytes) -> None:
        """In one step, as the folder may be being served."""
        path = self._path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.part")
        draft.write_bytes(content)
        retry_while_busy(draft.replace, path)

    def _remove(self, name: str) -> None:
        retry_while_busy(lambda: (self._path / name).unlink(missing_ok=True))
        with suppress(OSError):  # up to the first folder that holds something else
            for parent in Path(name).parents[:-1]:
                (self._path / parent).rmdir()


def _unwritable(error: OSError) -> TreizeError:
    return TreizeError("bad_folder", f"cannot write to {error.filename}: {error.strerror}")
