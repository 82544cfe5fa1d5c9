"""Rules as Treize writes them, and reads them back: a preset's name, flags, or both."""

import re

from treize.core.errors import InvalidRules, quoted
from treize.core.game import Game, rules_for
from treize.core.options import UNLIMITED, OptionValue, Rules, preset_name

_PRESET = re.compile(r"\w[\w-]*")
_FLAG = re.compile(r"\s*--(?:no-([a-z][a-z-]*)|([a-z][a-z-]*)(?:[ =]+(\w{1,30}))?)(?!\S)")


def rules_json(kind: type[Game], rules: Rules) -> str | dict[str, OptionValue]:
    """As a request takes them."""
    return preset_name(kind.presets, rules) or rules.as_dict()


def rules_text(kind: type[Game], rules: Rules) -> str:
    """`vegas-3 (--draw 3 --passes 3)`."""
    flags = " ".join(flag_text(name, value) for name, value in rules.as_dict().items())
    preset = rules_json(kind, rules)
    return f"{preset} ({flags})".removesuffix(" ()") if isinstance(preset, str) else flags


def flag_text(name: str, value: OptionValue) -> str:
    name = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    return f"--{name} {UNLIMITED if value is None else value}"


def rules_in(kind: type[Game], written: object) -> Rules:
    """The rules that `rules_json` or `rules_text` wrote. In a cell, even JSON is text."""
    if not isinstance(written, str):
        return rules_for(kind, written)
    if written.startswith("{"):
        import json  # text need not wait for it

        try:
            options = json.loads(written)
        except (ValueError, RecursionError):
            raise _unreadable(written) from None
        return rules_for(kind, options)
    text = written.lower().replace("(", " ").replace(")", " ").strip()
    preset = _PRESET.match(text)
    at, options = preset.end() if preset else 0, {}
    while flag := _FLAG.match(text, at):
        name = (flag[1] or flag[2]).replace("-", "_")
        if name in options:
            break
        at, options[name] = flag.end(), option_value(flag[3]) if flag[3] else not flag[1]
    if not text or at < len(text):
        raise _unreadable(written)
    return rules_for(kind, preset and preset[0], options)


def option_value(word: str) -> OptionValue:
    return None if word == UNLIMITED else int(word) if word.isdecimal() else word


def _unreadable(written: str) -> InvalidRules:
    advice = "write a preset's name, flags such as --passes 2, or both"
    message = f"the rules {quoted(written)} cannot be read; {advice}"
    return InvalidRules("unreadable_rules", message, text=written[:40])
