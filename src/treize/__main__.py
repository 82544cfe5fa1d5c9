"""The `treize` command."""

import sys

from treize.cli import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
