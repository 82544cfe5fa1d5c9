"""Finds the labels of a page that cannot be read whole."""

# A label is cut if it leaves its control or a box that clips it, if a word of it is broken over
# two lines, or if a list is narrower than one of its choices.
CLIPPED = """(root) => {
  const found = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const holds = (node) =>
    node.matches("button, a.button, label, .tiles > *") ||
    getComputedStyle(node).overflowX !== "visible";
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    const isLabel = !parent.closest(".unseen, .diagram, select, textarea");
    if (!isLabel || !parent.checkVisibility()) continue;
    let holder = parent;
    while (holder !== root && !holds(holder)) holder = holder.parentElement;
    const room = holder.getBoundingClientRect();
    for (const word of text.data.matchAll(/\\p{L}+|\\d+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const {left, right} = range.getBoundingClientRect();
      const leaves = left < room.left - 0.5 || right > Math.min(room.right, innerWidth) + 0.5;
      if (leaves || range.getClientRects().length > 1) found.push(text.data);
    }
  }
  for (const list of root.querySelectorAll("select")) {
    const whole = list.cloneNode(true);
    Object.assign(whole.style, {position: "fixed", width: "max-content", maxWidth: "none"});
    list.after(whole);
    if (whole.offsetWidth > list.offsetWidth + 1) found.push(list.textContent);
    whole.remove();
  }
  return [...new Set(found)];
}"""


def clipped_labels(part):
    """With every fold of it open."""
    part.locator("details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true })")
    return part.evaluate(CLIPPED)
