"""The files of web/ with those of the games, under a folder named for their content."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from treize.site.pages.faces import with_faces
from treize.site.pages.gallery import gallery
from treize.site.pages.game_files import Catalogues, lessons_and_icons, merged, with_games

Files = Mapping[str, bytes]  # by relative path, with forward slashes

WEB = Path(__file__).parent.parent / "web"
LOCALES = WEB / "locales"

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

_PIECE = re.compile(r"css/[^/]+/[^/]+\.css")

# `import "./a.js"` and `import|export … from "./a.js"`, but not `import("./a.js")`.
_STATIC_IMPORT = re.compile(
    r"""^(?:import\s*|(?:import|export)\b[^;"']*?\bfrom\s*)["'](\.[^"']+)""", re.M
)

_CODE = (".js", ".css")

# A `/* … */` or a `// …` that has its lines to itself.
_COMMENT = re.compile(rb"^ */(?:\*(?:(?!\*/).)*\*/|/[^\n]*)$", re.M | re.S)

# Those that a stylesheet can do without, which is nearly all.
_LINE_ENDS = re.compile(rb"(?<=[;{}])\s*\n")

# The pages' policy allows no `style` attribute.
_SCENE_WIDTHS = "".join(f".across-{cards}{{--across:{cards}}}" for cards in range(3, 21))


def web_files() -> Files:
    paths = (path for path in sorted(WEB.rglob("*")) if path.suffix in MEDIA_TYPES)
    paths = (path for path in paths if not path.is_relative_to(LOCALES))
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
    files |= {path: compacted(files[path]) for path in files if path.endswith(_CODE)}
    files.update(_catalogue_files())
    files.update(lessons_and_icons())
    files["gallery.json"] = gallery()
    cards, deck = files["css/cards.css"].decode(), files.pop("art/deck.svg").decode()
    files["css/cards.css"] = with_faces(cards, deck).encode()
    files["css/guide-figures.css"] += _SCENE_WIDTHS.encode()
    files |= {path: _LINE_ENDS.sub(b"", files[path]) for path in files if path.endswith(".css")}
    return joined(files)


def compacted(code: bytes) -> bytes:
    """Without indents or comments, a quarter of the scripts. Its lines keep their numbers."""
    bare = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), code)
    return re.sub(rb"(?m)^ +", b"", bare)


def joined(files: Files) -> Files:
    """`css/play/*.css` follow `css/play.css` in the order of their names, to cost one request."""
    whole = {path: content for path, content in files.items() if not _PIECE.fullmatch(path)}
    for path in sorted(files.keys() - whole.keys()):
        target = f"{posixpath.dirname(path)}.css"
        whole[target] = whole.get(target, b"") + files[path]
    return whole


def catalogues_in(language: str) -> Catalogues:
    """By name. `locales/en/play/*.json` join `locales/en/play.json`, and so do the games' words."""
    folder = LOCALES / language
    shared = merged(
        {path.relative_to(folder).parts[0].removesuffix(".json"): json.loads(path.read_bytes())}
        for path in sorted(folder.rglob("*.json"))
    )
    return with_games(shared, language)


def _catalogue_files() -> Iterator[tuple[str, bytes]]:
    for language in sorted(path.parent.name for path in LOCALES.glob("*/play.json")):
        for name, sentences in catalogues_in(language).items():
            text = json.dumps(sentences, ensure_ascii=False, separators=(",", ":"))
            yield f"locales/{language}/{name}.json", text.encode()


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
