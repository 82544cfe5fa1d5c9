"""Writes the whole game as files that any static host can serve."""

from os import PathLike
from pathlib import Path

from treize.site.export import webassembly
from treize.site.export.contents import REPLACEABLE, site_files
from treize.site.export.folder import Folder
from treize.site.export.runtime import load_runtime
from treize.site.pages.addresses import checked_base_url
from treize.site.pages.offering import Paths, offering_files

__all__ = ["export_site"]


def export_site(
    directory: str | PathLike[str],
    pyodide: str | PathLike[str] | None = None,
    *,
    games: Paths = (),
    base_url: str | None = None,
    progress: webassembly.Progress = lambda done, total: None,
) -> str | None:
    """Write the site to a new or empty folder, or over an earlier export.

    `pyodide` is a local copy of the runtime; without it, npm fetches one. `games` are the files of
    games of your own. `base_url` is the address that the folder will have, which previews and a
    sitemap need. `progress` hears how many kernels are compiled, out of how many. Returns why they
    will run interpreted, if they will.
    """
    base_url = None if base_url is None else checked_base_url(base_url)
    with offering_files(games):
        folder = Folder(Path(directory))
        runtime = load_runtime(None if pyodide is None else Path(pyodide))
        obstacle = webassembly.obstacle()
        kernels = {} if obstacle else webassembly.compiled_kernels(progress)
        folder.write(site_files(runtime, kernels, base_url), unless_there=REPLACEABLE)
    return obstacle
