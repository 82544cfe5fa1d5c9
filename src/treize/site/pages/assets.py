"""The files of web/, under a folder named for their content."""

import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from treize.site.pages.faces import with_faces

Files = Mapping[str, bytes]  # by relative path, with forward slashes

WEB = Path(__file__).parent.parent / "web"

# What browsers load. The system's own table is not to be trusted: Windows may call .js plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}

_PIECE = re.compile(r"css/[^/]+/[^/]+\.css|locales/[^/]+/[^/]+/[^/]+\.json")

# `import "./a.js"` and `import|export … from "./a.js"`, but not `import("./a.js")`.
_STATIC_IMPORT = re.compile(
    r"""^(?:import\s*|(?:import|export)\b[^;"']*?\bfrom\s*)["'](\.[^"']+)""", re.M
)

# A `/** … */` that has its lines to itself.
_DOC_COMMENT = re.compile(rb"^ */\*\*(?:(?!\*/).)*\*/$", re.M | re.S)


def web_files() -> Files:
    paths = (path for path in sorted(WEB.rglob("*")) if path.suffix in MEDIA_TYPES)
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
    files |= {path: without_docs(files[path]) for path in files if path.endswith(".js")}
    cards, deck = files["css/cards.css"].decode(), files.pop("art/deck.svg").decode()
    return joined(files | {"css/cards.css": with_faces(cards, deck).encode()})


def without_docs(script: bytes) -> bytes:
    """The types in comments are nearly a quarter of the scripts. Its lines keep their numbers."""
    return _DOC_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


def joined(files: Files) -> Files:
    """Makes one file of a folder of styles or sentences, so that many sources cost one request.

    `css/play/*.css` follow `css/play.css` in the order of their names, and likewise
    `locales/en/play/*.json` join `locales/en/play.json`.
    """
    whole = {path: content for path, content in files.items() if not _PIECE.fullmatch(path)}
    for path in sorted(files.keys() - whole.keys()):
        suffix = posixpath.splitext(path)[1]
        target = posixpath.dirname(path) + suffix
        if suffix == ".css":
            whole[target] = whole.get(target, b"") + files[path]
        else:
            sentences = json.loads(whole.get(target, b"{}")) | json.loads(files[path])
            whole[target] = json.dumps(sentences, ensure_ascii=False).encode()
    return whole


def digest(files: Files) -> str:
    """A short name that changes whenever any file's path or content does."""
    hashed = hashlib.sha256()
    for path, content in sorted(files.items()):
        hashed.update(f"{path}\0{len(content)}\0".encode())
        hashed.update(content)
    return hashed.hexdigest()[:12]


def import_graph(files: Files, entry: str) -> list[str]:
    """A module and all that it imports statically, so that a page can ask for them at once."""
    modules = [entry] if entry in files else []
    for module in modules:
        for target in _STATIC_IMPORT.findall(files[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path in files and path not in modules:
                modules.append(path)
    return modules
