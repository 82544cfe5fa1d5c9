"""Drives "Solve my deal"."""

import json
import re

from playwright.sync_api import expect

MICROSOFT = "Microsoft Solitaire Collection"


def visit(page, address="/solve", where="Here, in Treize"):
    """It says where the game is played, if that is asked, and takes the rules that are offered."""
    page.goto(address)
    page.wait_for_selector("main:not([data-busy])")
    if where and page.locator("#where").is_visible():
        page.locator("#wheres button").nth(-2 if "Here" in where else 0).click()
        if where != MICROSOFT or "klondike" in address:
            page.locator("[data-dialog=rules] .primary").click()
    return page


def draft(page, game):
    return json.loads(page.evaluate("localStorage['treize.solve']"))["drafts"][game]


def entered(page, game="pyramid", pile="pyramid"):
    return draft(page, game)["piles"].get(pile, [])


def place(page, slot):
    return page.locator(f'#board [data-place="{slot}"]')


def paste(page, text):
    if not page.locator("[data-dialog=paste]").count():
        page.locator("#paste").click()
    page.get_by_role("textbox").fill(text)
    page.locator("[data-dialog=paste] .primary").click()


def solved(page):
    expect(page.locator("[data-dialog=paste]")).to_have_count(0)
    page.locator("#solve").click()
    return settled(page)


def settled(page):
    page.wait_for_selector("[data-stage=answers] #answer:not([aria-busy])", timeout=60_000)
    return page.locator("#answer")


def choose(page, label):
    """By the keyboard, which need not wait until a second tap can no longer be an accident."""
    page.locator("#answer").get_by_role("button", name=str(label), exact=True).press("Enter")
    return settled(page)


class Elsewhere:
    """Plays a real game, of which the page is told only what its words ask for."""

    def __init__(self, page, game, *, counts=True):
        self.page, self.game, self.counts = page, game, counts
        self.entered, self.suits = len(game.moves), game.rules.needs_suits

    def card_at(self, words):
        piles = {pile.id: pile for pile in self.game.position.piles()}
        if found := re.search(r"row (\d+), place (\d+)", words, re.I):
            pile = next(iter(piles.values()))
            return pile.cards[pile.rows[int(found[1]) - 1][int(found[2]) - 1]]
        found = re.search(r"(column \d|waste|stock|foundation of .)(, card (\d+))?", words, re.I)
        pile = piles[re.sub(" of | ", "-", found[1].lower())]
        shown = [card for at, card in enumerate(pile.cards) if at not in pile.hidden]
        return next(iter(shown[int(found[3]) - 1 :] if found[3] else shown[-1:]), None)

    def enter(self):
        while "every card" not in (prompt := self.page.locator("#prompt").inner_text()):
            card = self.card_at(prompt)
            self.page.keyboard.type(
                card[: 1 + (self.suits and "Found" not in prompt)] if card else "-"
            )
        return solved(self.page)

    def words(self, part):
        return self.page.locator(f"#{part}").text_content()

    def make_step(self):
        """Whether it could be made."""
        game, large, words = self.game, self.words("large"), self.words("words")
        if large in ("Restart", "Undo"):
            while len(game.moves) > self.entered:
                game.undo()
        elif large.startswith(("Draw", "Turn")):
            for _ in range(int(re.sub(r"\D", "", large) or 1)):
                if (move := "draw" if large[0] == "D" else "recycle") not in game.legal_moves:
                    return False
                game.play(move)
        elif places := re.findall(r"\((.*?)\)", words):
            game.play("+".join(map(self.card_at, places)))
        elif found := re.match(r"Move the (\w+) of (.).* (\w+)\.", words):
            game.play(f"{found[1].replace('10', 'T')[0]}{found[2]}-{found[3][0]}")
        return True

    def answer(self, question, could):
        game = self.game
        if question.startswith("Which card") and (card := could and self.card_at(question)):
            self.page.keyboard.type(card[: 1 + self.suits])
            return settled(self.page)
        if question.startswith("Which card"):
            return choose(self.page, "There is no such card" if could else "The stock was empty")
        if not question.startswith("How many"):
            is_so = not game.moves if question.startswith("Is this") else could
            return choose(self.page, "Yes" if is_so else "No")
        if not self.counts and self.page.get_by_role("button", name="I don’t know").count():
            return choose(self.page, "I don’t know")
        piles = {pile.id: pile for pile in game.position.piles()}
        if column := re.search(r"column (\d)", question):
            return choose(self.page, len(piles[f"column-{column[1]}"].hidden))
        count = len(piles["waste" if "waste" in question else "stock"].cards)
        return choose(self.page, game.position.passes_left() if "passes" in question else count)

    def follow(self, most=400):
        """To the last screen, or for so many."""
        for _ in range(most):
            question = self.words("question")
            if not question and not self.page.get_by_role("button", name="Next move").count():
                break
            could = self.make_step()
            self.answer(question, could) if question else choose(self.page, "Next move")
        return self.words("verdict")
