"""Plays the page over WebDriver, with real pointer and key events. See player.py for Chromium."""

from tests.support.player import IS_IDLE
from tests.support.webdrivers import PATIENCE, until

# In a task of its own, as a player's input is. WebKit leaves a driver's microtasks until the page
# next runs a script, so they could change the layout in the midst of a ResizeObserver's round.
CALL = """const [values, done] = arguments;
new Promise((start) => setTimeout(start))
  .then(() => (%s)(...values))
  .then((value) => done({value}), (why) => done({why: `${why}`}))"""

WATCH = """() => {
  window.troubles = [];
  console.error = (error) => troubles.push(`${error}\\n${error?.stack}`);
  addEventListener("error", (event) => troubles.push(event.message));
  addEventListener("unhandledrejection", (event) => troubles.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => troubles.push(event.blockedURI));
}"""

TROUBLES = """() => [
  ...(window.troubles ?? []),
  ...[...document.querySelectorAll("[data-notice=fault]")].map((notice) => notice.textContent),
]"""

READ = """(selector, name) =>
  [...document.querySelectorAll(selector)].map((node) => node[name] ?? node.getAttribute(name))"""

# WebKit takes a screenshot at the next paint, which on a still page never comes.
KEEP_PAINTING = """() => {
  const dot = document.body.appendChild(document.createElement("div"));
  dot.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px";
  setInterval(() => (dot.style.background = dot.style.background ? "" : "black"), 100);
}"""

# Near the top, which no other card overlaps.
POINT = """(selector) => {
  const target = document.querySelector(selector);
  if (target.closest("dialog")) target.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = target.getBoundingClientRect();
  const down = target.matches("[data-card], [data-pile]") ? 0.12 : 0.5;
  return {x: Math.round(x + width / 2), y: Math.round(y + height * down)};
}"""

# What a screen reader asks of Firefox: the default action of the button whose name starts so.
ACTIVATE = """const service = Cc["@mozilla.org/accessibilityService;1"]
  .getService(Ci.nsIAccessibilityService);
const within = (node) =>
  node ? [node, ...[...node.children.enumerate(Ci.nsIAccessible)].flatMap(within)] : [];
const found = within(service.getAccessibleFor(gBrowser.selectedBrowser))
  .find((node) => node.actionCount && node.name?.toLowerCase().startsWith(arguments[0]));
found?.doAction(0);
return !!found"""


class Visitor:
    def __init__(self, command, root=""):
        self._command, self.root = command, root
        command("SetTimeouts", script=1000 * PATIENCE, pageLoad=1000 * PATIENCE)
        self.resize(1100, 850)

    def resize(self, width, height):
        self._command("SetWindowRect", width=width, height=height)

    def run(self, function, *values):
        reply = self._command("ExecuteAsyncScript", script=CALL % function, args=[values])
        assert "why" not in reply, reply["why"]
        return reply.get("value")

    def go(self, address):
        """Leaving a page, it must have met no error."""
        assert self.run(TROUBLES) == []
        self._command("Navigate", url=self.root + address)
        self.run(WATCH)
        return self

    def open(self, address):
        return self.go(address).wait()

    def wait(self):
        until(lambda: self.run(IS_IDLE), "the game")
        return self

    def see(self, selector):
        until(lambda: self.all(selector, "tagName"), selector)

    def all(self, selector, name):
        """A property or an attribute of each element."""
        return self.run(READ, selector, name)

    def click(self, selector):
        self._point(self._move_to(selector), *self._buttons("Down", "Up"))

    def activate(self, name):
        """In Firefox alone."""
        self._command("Marionette:SetContext", value="chrome")
        try:
            until(lambda: self._command("ExecuteScript", script=ACTIVATE, args=[name]), name)
        finally:
            self._command("Marionette:SetContext", value="content")

    def drag(self, selector, onto):
        start, end = self._move_to(selector), self._move_to(onto)
        halfway = start | {axis: (start[axis] + end[axis]) // 2 for axis in "xy"}
        self._point(start, *self._buttons("Down"), halfway, end, *self._buttons("Up"))

    def type(self, keys):
        strokes = [{"type": f"key{way}", "value": key} for key in keys for way in ("Down", "Up")]
        self._command("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def screenshot(self):
        """A PNG in base 64."""
        self.run(KEEP_PAINTING)
        return self._command("TakeScreenshot", full=False)

    def _move_to(self, selector):
        return {"type": "pointerMove", "duration": 0, **self.run(POINT, selector)}

    def _buttons(self, *ways):
        return [{"type": f"pointer{way}", "button": 0} for way in ways]

    def _point(self, *actions):
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self._command("PerformActions", actions=[mouse])
