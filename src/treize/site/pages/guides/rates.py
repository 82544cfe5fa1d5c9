"""The win rates that the guides quote.

A game's guide/rates.json holds what a survey counted from deal 1 on, under rules named as in
a link. Under `fair` are the deals that the fair player won and lost, where unseen cards matter.
"""

import json
from typing import Any, NamedTuple

from treize.core.game import Game
from treize.site.pages.game_files import file_of
from treize.site.pages.guides.wording import Wording
from treize.site.pages.rounding import rounded
from treize.surveys import Survey


class QuotedRate(NamedTuple):
    share: float
    rate: str
    sample: str
    fair: "QuotedRate | None" = None
    undecided: int = 0


def rates_of(kind: type[Game], wording: Wording) -> dict[str, QuotedRate]:
    file = file_of(kind, "guide/rates.json")
    surveys = json.loads(file.read_bytes()) if file else {}
    return {name: _with_fair_play(counts, wording) for name, counts in surveys.items()}


def _with_fair_play(counts: dict[str, Any], wording: Wording) -> QuotedRate:
    fair = counts.pop("fair", None)
    played = fair and quote(Survey(fair["won"], fair["lost"]), wording, "played")
    return quote(Survey(**counts), wording)._replace(fair=played)


def quote(survey: Survey, wording: Wording, sentence: str = "sample") -> QuotedRate:
    low, high = survey.interval
    share, decimals, is_floor = rounded(survey)
    sample = wording.common["rates"]["undecided" if survey.unknown else sentence].format(
        deals=wording.number(survey.deals),
        unknown=wording.number(survey.unknown),
        low=wording.percent(low, decimals + 1),
        high=wording.percent(high, decimals + 1),
    )
    rate = wording.percent(share, decimals)
    if is_floor:
        rate = wording.common["rates"]["at_least"].format(rate=rate)
    return QuotedRate(survey.rate, rate, sample, undecided=survey.unknown)
