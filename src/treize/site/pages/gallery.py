"""What the gallery of games shows: their families, and how often each can be won."""

import json
from collections import Counter
from typing import Any

from treize.core.game import Game, rules_for, spec_of
from treize.core.registry import GAMES
from treize.core.spec import GAMES_PACKAGE, blank_deal
from treize.games.columns.rules import ColumnRules
from treize.site.pages.game_files import file_of
from treize.site.pages.rounding import rounded
from treize.surveys import Survey

OWN = "own"


def family_of(kind: type[Game]) -> str:
    """The package that holds it. Column games are many, so their keys part them further."""
    folder, rules = spec_of(kind).folder, rules_for(kind)
    if not folder.startswith(f"{GAMES_PACKAGE}."):
        return OWN
    if not isinstance(rules, ColumnRules):
        return folder.removeprefix(f"{GAMES_PACKAGE}.").partition(".")[0]
    if rules.home == "runs":
        return "whole_runs"
    return "hidden_cards" if rules.hides else "open_cards"


def gallery() -> bytes:
    """Small families come first, so that they share a row. Its reader is dialogs/gallery.js."""
    families: dict[str, list[dict[str, Any]]] = {}
    for kind in GAMES.values():
        families.setdefault(family_of(kind), []).append(_entry(kind))
    ordered = sorted(families, key=lambda name: (name == OWN, len(families[name])))
    shown = [{"family": name, "games": families[name]} for name in ordered]
    return json.dumps(shown, separators=(",", ":")).encode()


def _entry(kind: type[Game]) -> dict[str, Any]:
    piles = Counter(pile.kind for pile in blank_deal(rules_for(kind)).piles())
    counts = {"columns": piles["column"], "cells": piles["cell"]}
    return {"game": kind.name, **counts, **_rates(kind)}


def _rates(kind: type[Game]) -> dict[str, Any]:
    """Under its usual rules: the share if every undecided deal is lost, and if won; the figure."""
    file = file_of(kind, "guide/rates.json")
    counts = json.loads(file.read_bytes()).get(next(iter(kind.presets))) if file else None
    if not counts:
        return {"winnable": None}
    survey = Survey(counts["winnable"], counts["unwinnable"], counts["unknown"])
    winnable = survey.rate, 1 - survey.unwinnable / survey.deals
    return {"winnable": winnable, "rounded": rounded(survey)}
