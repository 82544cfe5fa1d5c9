"""The figure for a win rate, which is the same in the guide and in the gallery."""

from typing import NamedTuple

from treize.surveys import Survey


class Rounded(NamedTuple):
    share: float
    decimals: int  # of the percentage
    is_floor: bool


def rounded(survey: Survey) -> Rounded:
    low, high = survey.interval
    # No more digits than the sample can vouch for.
    decimals = sum(high - low < width for width in (0.03, 0.003))
    # But enough that a game with a lost deal never shows as 100%.
    while survey.rate < 1 == round(survey.rate, decimals + 2):
        decimals += 1
    steps = 10 ** (decimals + 2)
    # An undecided deal is no loss. If those could add half a step, the figure is only a floor.
    if survey.unknown / survey.deals >= 0.5 / steps:
        return Rounded(survey.winnable * steps // survey.deals / steps, decimals, True)
    return Rounded(round(survey.rate, decimals + 2), decimals, False)
