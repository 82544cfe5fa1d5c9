"""The other programs that write Spider."""

from treize.formats.outside import kpat, solvitaire

# KPat's option is the number of suits, which its cards tell too. It has three as well.
FORMATS = (solvitaire.FORMAT, kpat.format_for({str(suits): {} for suits in (1, 2, 4)}))
