"""How a game prints, and what a notebook shows of it."""

from treize.display.picture import as_svg, as_text

__all__ = ["as_svg", "as_text"]
