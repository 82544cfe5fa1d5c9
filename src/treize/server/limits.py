"""What one request, and one worker, may cost. docs/hosting.md states the same limits."""

import math
import os
from collections.abc import Mapping
from typing import NamedTuple, Self

from treize.core.errors import TreizeError, quoted
from treize.solver.budget import DEFAULT_MEGABYTES

BODY_BYTES = 512 * 1024  # room for the longest game and a line as long
BODY_SECONDS = 20
ORDINARY_BYTES = 8 * 1024  # some 1,000 moves; a larger body is *large*, and may get `busy`
LARGE_BODIES_BYTES = 4 * 1024 * 1024  # all that a worker holds of them at once
CONNECTIONS = 2000  # of a worker; each costs up to 40 kB with an ordinary body


class SearchLimits(NamedTuple):
    slots: int = 4  # long searches at once, in each worker
    seconds: float = 5.0
    megabytes: int = DEFAULT_MEGABYTES

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """The defaults, but for TREIZE_SEARCH_SLOTS, _SECONDS and _MEGABYTES."""
        limits = []
        for name, default in cls._field_defaults.items():
            variable = f"TREIZE_SEARCH_{name.upper()}"
            text = environment.get(variable) or default
            try:
                limit = type(default)(text)
            except ValueError:
                limit = 0
            if not 0 < limit < math.inf:
                number = "a whole number" if isinstance(default, int) else "a number"
                message = f"{variable} must be {number} above 0, not {quoted(text)}"
                raise TreizeError("bad_limit", message, variable=variable)
            limits.append(limit)
        return cls(*limits)
