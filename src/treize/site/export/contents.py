"""What the static site consists of."""

import json
import re
from pathlib import Path

from treize.core.registry import GAMES
from treize.site.export import runtime
from treize.site.export.missing import MISSING, missing_page
from treize.site.export.openings import opening_files
from treize.site.export.python import (
    Kernels,
    family_archive,
    game_archive,
    library_archive,
    service_archive,
)
from treize.site.pages.assets import Files, digest, web_files
from treize.site.pages.manifest import MANIFEST, manifest
from treize.site.pages.previews import preview
from treize.site.pages.site import CONTENT_SECURITY_POLICY, Site, root_from
from treize.site.pages.sitemap import ROBOTS, SITEMAP, crawler_files

SCRIPTS = Path(__file__).with_name("scripts")

# Outside the hashed folder, so that a browser keeps the runtime through an update.
RUNTIME_FOLDER = f"pyodide/{runtime.VERSION}/"
LIBRARY = "python_stdlib.zip"

REPLACEABLE = (MISSING, ROBOTS, SITEMAP)  # by files of the user's own

NOTICE = f"""\
Treize is under the MIT licence. This site also holds:

- in {RUNTIME_FOLDER}, Pyodide (Mozilla Public License 2.0; its source is at
  https://github.com/pyodide/pyodide), which includes CPython (Python Software Foundation License),
  unchanged but that modules are left out of the standard library;
- in treize.zip and kernels/, support code from Cython
  (Apache License 2.0; https://github.com/cython/cython).
"""


def site_files(pyodide: Files, kernels: Kernels, base_url: str | None = None) -> Files:
    """Every file by its path, each after those that it refers to."""
    pyodide = {**pyodide, LIBRARY: library_archive(pyodide[LIBRARY])}
    site = Site("workers", {**web_files(), **_worker_files(pyodide, kernels)}, base_url)
    lasting = {_runtime_path(name, content): content for name, content in pyodide.items()}
    lasting |= {site.static + path: content for path, content in site.files.items()}

    folders = {site.link("", address): address for address in site.pages}
    files = {"NOTICE.txt": NOTICE.encode(), MANIFEST: manifest(site.static)}
    for folder, address in folders.items():
        files[f"{folder}index.html"] = _with_policy(site.render(address, root_from(folder)))

    offline = {
        "version": digest(files),  # the pages name the hashed folder, so this covers it too
        "static": site.static,
        "pages": [*folders],
        "lasting": [*lasting],
    }
    script = f"const SITE = {json.dumps(offline)};\n".encode()
    script += (SCRIPTS / "service-worker.js").read_bytes()
    # None of these is kept offline.
    pictures = {path: preview(poster) for path, poster in site.posters().items()}
    others = {MISSING: _with_policy(*missing_page(site)), **crawler_files(site)}
    return lasting | pictures | files | others | {"service-worker.js": script}


def _runtime_path(name: str, content: bytes) -> str:
    """What is kept of the library can change within one version of Pyodide."""
    return RUNTIME_FOLDER + (f"{digest({name: content})}/" if name == LIBRARY else "") + name


def _worker_files(pyodide: Files, kernels: Kernels) -> Files:
    """The files that join web/. Their readers are in web/js/service/."""
    service = service_archive(kernels)
    games: dict[str, bytes] = {}
    needs = {}
    for name, kind in GAMES.items():
        archives = {f"kernels/{name}.zip": game_archive(kind, kernels)}
        if shared := family_archive(kind, kernels):
            archives[f"kernels/family_{digest({'': shared})}.zip"] = shared
        games |= archives
        needs[name] = [*archives]
    start = {f"../../{_runtime_path(*file)}": len(file[1]) for file in pyodide.items()}
    sizes = {
        "start": start | {"treize.zip": len(service)},
        "kernels": {path: len(content) for path, content in games.items()},
        "needs": needs,
    }
    return {
        "python-worker.js": (SCRIPTS / "python-worker.js").read_bytes(),
        "treize.zip": service,
        **games,
        **{path: file for kind in GAMES.values() for path, file in opening_files(kind).items()},
        "runtime.json": json.dumps(sizes).encode(),
    }


def _with_policy(page: str, policy: str = CONTENT_SECURITY_POLICY) -> bytes:
    """A static host sets no headers for us, so the page carries its own."""
    tags = (
        f'\n<meta http-equiv="Content-Security-Policy" content="{policy}">'
        '\n<meta name="referrer" content="no-referrer">'
    )
    page, count = re.subn(r"<meta charset=[^>]*>", rf"\g<0>{tags}", page, count=1)
    assert count == 1, "a page's head opens with its charset"
    return page.encode()
