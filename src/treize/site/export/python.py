"""The Python that runs in the browser, as archives."""

import io
import os
import re
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from treize.core.game import Game, spec_of
from treize.core.registry import OFFERED
from treize.site.export.imports import PACKAGE, reachable, source_of
from treize.site.pages.assets import Files
from treize.solver.kernel_build import kernel_sources

Kernels = Mapping[str, bytes]  # WebAssembly by module name; empty if they run interpreted

SHELL = Path(__file__).with_name("in_browser.py")
CODE = {".py", ".pyi", ".pyc", ".pxd", ".so", ".pyd", ".c"}
CYTHON_SHIM = ("cython.py", "Cython/__init__.py", "Cython/Shadow.py")

# The large parts of the standard library that neither Pyodide nor the service has a use for.
UNUSED_LIBRARY = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|argparse|bdb|configparser|ctypes|doctest|email|ftplib|html|http"
    r"|imaplib|ipaddress|mailbox|multiprocessing|optparse|pdb|pickletools|plistlib|profile|pstats"
    r"|pydoc|smtplib|socketserver|sqlite3|tarfile|trace|unittest|urllib|wsgiref|xml|xmlrpc)[./]"
    r"|importlib/metadata/|encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_|\w*unicode_escape)"
)


def service_archive(kernels: Kernels) -> bytes:
    """All that the service can import, but for each game's data and compiled kernels."""
    found_by_name = [*PACKAGE.glob("games/**/*.py"), *PACKAGE.glob("formats/outside/*.py")]
    sources = reachable([SHELL, PACKAGE / "__init__.py", *found_by_name]) - {SHELL}
    folders = {source.parent for source in sources}
    sources |= {folder / "__init__.py" for folder in folders}
    sources |= {
        path for x in folders if not x.is_relative_to(PACKAGE / "games") for path in _data_in(x)
    }
    files = {SHELL.name: SHELL.read_bytes(), OFFERED: os.environ.get(OFFERED, "").encode()}
    if kernels:
        sources -= {*kernel_sources(PACKAGE).values()}
        files |= _modules({x: kernels[x] for x in kernels if not _belongs_to_a_game(x)})
    else:
        shim = find_spec("cython")
        assert shim is not None and shim.origin is not None
        files |= {name: (Path(shim.origin).parent / name).read_bytes() for name in CYTHON_SHIM}
    return _archive(files | _read(sources))


def game_archive(game: type[Game], kernels: Kernels) -> bytes:
    """The data and the compiled kernels in this game's folder."""
    files = _files_for(game, kernels)
    return _archive({path: files[path] for path in files if _is_in_folder(path, game)})


def family_archive(game: type[Game], kernels: Kernels) -> bytes | None:
    """The rest of what it needs, if anything. Other games may need the very same."""
    files = _files_for(game, kernels)
    shared = {path: files[path] for path in files if not _is_in_folder(path, game)}
    return _archive(shared) if shared else None


def _is_in_folder(path: str, game: type[Game]) -> bool:
    return path.startswith(spec_of(game).folder.replace(".", "/") + "/")


def _files_for(game: type[Game], kernels: Kernels) -> Files:
    spec = spec_of(game)
    # A game of your own has no folder, and only its family's parts.
    declaration = source_of(spec.position_type.__module__ if spec.declaration else spec.folder)
    assert declaration is not None
    # Its parts are in its folder and in those above it.
    folders = [x for x in declaration.parents if x.is_relative_to(PACKAGE / "games")]
    used = reachable(source for folder in folders for source in folder.glob("*.py"))
    names = (name for name in kernels if _belongs_to_a_game(name) and source_of(name) in used)
    compiled = _modules({name: kernels[name] for name in names})
    return compiled | _read(path for folder in folders for path in _data_in(folder))


def library_archive(whole: bytes) -> bytes:
    """Pyodide's standard library, less what is never imported."""
    with ZipFile(io.BytesIO(whole)) as library:
        names = (name for name in library.namelist() if not UNUSED_LIBRARY.match(name))
        return _archive({name: library.read(name) for name in names})


def _data_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("[!.]*") if path.is_file() and path.suffix not in CODE]


def _read(paths: Iterable[Path]) -> dict[str, bytes]:
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def _belongs_to_a_game(module: str) -> bool:
    return module.startswith("treize.games.")


def _modules(kernels: Kernels) -> dict[str, bytes]:
    return {f"{name.replace('.', '/')}.so": content for name, content in kernels.items()}


def _archive(files: Files) -> bytes:
    """The same files always give the same bytes, so that a browser's copy stays good."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()
