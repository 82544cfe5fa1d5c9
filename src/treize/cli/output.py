"""Results go to standard output, and everything else to standard error."""

import sys

from treize.formats.phrases import printable


def emit(text: str) -> None:
    """Print a result at once, even into a pipe."""
    try:
        sys.stdout.write(text + "\n")
    except UnicodeEncodeError:  # a file's name, where the output's encoding is narrow
        sys.stdout.write(text.encode("ascii", "backslashreplace").decode() + "\n")
    sys.stdout.flush()


def complain(message: str) -> None:
    print(f"treize: {printable(message)}", file=sys.stderr)
