"""Whether the kernels run compiled or interpreted."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import find_spec


class _SourceFinder:
    """Finds Treize's modules as source, passing over their compiled twins."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None, /
    ) -> ModuleSpec | None:
        if not name.startswith("treize.") or not path:
            return None
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)


def interpret_if_asked() -> None:
    if os.environ.get("TREIZE_INTERPRETED") == "1":
        sys.meta_path.insert(0, _SourceFinder)


def is_compiled() -> bool:
    spec = find_spec("treize.search._meter")
    return spec is not None and not isinstance(spec.loader, SourceFileLoader)
