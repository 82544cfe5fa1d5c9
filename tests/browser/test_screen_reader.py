"""A screen reader's click selects, as Enter does. Firefox's own is in test_other_engines.py."""

from tests.support.decks import deck_with
from tests.support.player import PHONE, Player

# Columns 1 to 8 end in 8s-7h, 9d, 9h, Ac, Kc, Kd, Kh and Ks.
FREECELL = "/freecell?deck=" + ",".join(deck_with(at40="8s", at44="Kc Kd Kh Ks 7h 9d 9h Ac"))

MOUSE = {"pointerType": "mouse", "pointerId": 1, "isPrimary": True}
NO_SIZE = {"pointerType": "touch", "pointerId": 7, "width": 0, "height": 0}
FIREFOX_PRESS = [
    ("touchstart", {}),
    ("mousedown", {"detail": 1}),
    ("touchend", {}),
    ("mouseup", {}),
]
SEQUENCES = {
    # As in Chromium's simulated_event_util.cc.
    "Chrome": [
        ("pointerdown", MOUSE | {"buttons": 1}),
        ("mousedown", {"buttons": 1}),
        ("pointerup", MOUSE),
        ("mouseup", {}),
        ("click", MOUSE | {"detail": 1, "buttons": 1}),
    ],
    # As in Gecko's LocalAccessible::DispatchClickEvent.
    "Firefox": [*FIREFOX_PRESS, ("click", {"detail": 1, "pointerType": ""})],
    "Firefox 128": [*FIREFOX_PRESS, ("click", {"detail": 1, "mozInputSource": 0})],
    "Safari": [("mousedown", {}), ("mouseup", {}), ("click", {})],
    "iOS": [("pointerdown", NO_SIZE), ("pointerup", NO_SIZE), ("click", {"detail": 1})],
    "iOS, with touches": [("pointerdown", NO_SIZE), ("touchstart", {}), ("pointerup", NO_SIZE)],
}
SEND = """(node, events) => {
  const {x, y, width, height} = node.getBoundingClientRect();
  const all = {bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2};
  for (const [type, {mozInputSource, ...fields}] of events) {
    const Plain = type.startsWith("touch") ? TouchEvent : MouseEvent;
    const Kind = "pointerType" in fields ? PointerEvent : Plain;
    node.dispatchEvent(Object.assign(new Kind(type, {...all, ...fields}), {mozInputSource}));
  }
}"""


def test_a_click_selects_and_the_next_places_before_and_after_a_touch(new_page):
    player = Player(new_page(viewport=PHONE, has_touch=True, is_mobile=True))
    player.prefer(autoFoundation=False).open(FREECELL)

    def activate(card, events):
        player.card(card).evaluate(SEND, events)
        player.wait()

    for name, events in SEQUENCES.items():
        activate("8s", events)
        assert player.moves("freecell") == [], name
        activate("9h", events)  # left to itself, the run would go to the 9 of diamonds
        assert player.moves("freecell") == ["8s-3"], name
        player.tap("Ac")
        player.page.keyboard.type("uu")
        player.wait()
