/** The notice that the game can no longer be won, and the page's status. */

import { mostCards } from "../coach/best-line.js";
import { goalText } from "../coach/goals.js";
import { config } from "../config.js";
import { button, byId, element } from "../dom.js";
import { namedBy } from "../game/piles.js";
import { movesOf } from "../game/record.js";
import { START } from "../game/tree.js";
import { languageChanged, t } from "../i18n.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { reasonText } from "../words.js";
import { iconButton } from "./icons.js";
import { closeButton, hideNotice, say, showNotice, whileSaying } from "./messages.js";
import { sound } from "./sounds.js";
import { reportUnlessRefused } from "./troubles.js";

/** @import { Loss } from "../game/adviser.js" */
/** @import { App } from "./app.js" */

const NOTICE = "dead-end";
const UNPROVEN = "unproven";

export class DeadEnd {
  #app;
  /** Of the loss now on the table. @type {"untold" | "told" | "dismissed"} */
  #state = "untold";
  /** For a deal that cannot be won. @type {import("../coach/best-line.js").BestLine | null} */
  #line = null;
  /** @type {AbortController | null} */
  #search = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { adviser, session } = app;
    for (const signal of [adviser.judged, session.arrived, settingsChanged, languageChanged]) {
      signal.on(() => this.#update());
    }
    for (const signal of [session.moved, languageChanged]) signal.on(() => hideNotice(UNPROVEN));
  }

  /** Whether the player has been told that the game on the table is lost. */
  get isTold() {
    return this.#state !== "untold";
  }

  /** Tells of the loss now, whatever the player chose before. */
  reveal() {
    this.#state = "told";
    this.#app.adviser.judged.emit();
  }

  /** @param {import("../game/record.js").GameRecord} record @param {import("../service/answers.js").Review} review that the player has seen */
  learnFrom(record, review) {
    const { adviser, session } = this.#app;
    if (record.id !== session.record.id || record.at !== session.record.at) return;
    adviser.learnFrom(review);
    if (adviser.loss && !this.isTold) this.reveal();
  }

  #update() {
    const { adviser, session, table } = this.#app;
    const { loss } = adviser;
    if (!session.record) return;
    if (!loss) this.#state = "untold";
    else if (this.#state === "untold" && (loss.stuck || !settings.lateNotice)) {
      this.#state = "told";
      sound("lost");
    }
    byId("game").dataset.status = session.record.won ? "won" : this.isTold ? "lost" : "playing";
    const shown = loss && this.#state === "told";
    table.marks.give("proof", shown ? namedBy(table.piles, loss.reason) : []);
    const { record } = session;
    const fromDeal = record.winnable === false || record.at === START;
    if (!shown) {
      this.#search?.abort();
      this.#search = this.#line = null;
      return hideNotice(NOTICE);
    }
    const hasLine = config.games[record.game].measures.includes("cards");
    if (fromDeal && !record.challenge && hasLine) this.#findLine();
    hideNotice(UNPROVEN);
    showNotice(NOTICE, this.#words(loss, fromDeal), this.#buttons(fromDeal));
  }

  async #findLine() {
    if (this.#search) return;
    this.#search = new AbortController();
    try {
      const line = await mostCards(this.#app.session.record, this.#search.signal);
      if (line.moves?.length > 0) this.#line = line;
      this.#update();
    } catch (error) {
      reportUnlessRefused(error);
    }
  }

  /** @param {Loss} loss @param {boolean} fromDeal */
  #words({ reason, proof }, fromDeal) {
    const { record, position } = this.#app.session;
    const strong = (/** @type {string} */ key) => element("strong", {}, t(key));
    if (record.challenge) {
      const goal = goalText(record.game, record.challenge);
      return [strong("lost.title"), " ", t("lost.goal", { goal })];
    }
    if (fromDeal) {
      const total = position.cards_to_clear;
      const line = this.#line && t("lost.line", { count: this.#line.value, total });
      const cause = reason?.code === "drew_too_far" ? null : reason; // no play would have won
      const parts = [(cause || !line) && reasonText(cause), line];
      return [strong("lost.deal"), " ", parts.filter(Boolean).join(" ")];
    }
    const lost = element("span", { class: reason && "unseen" }, `${t("lost.position")} `);
    const why = proof && !reason ? t(`lost.${proof}`) : reasonText(reason);
    const isOver = !reason && position.legal_moves.length === 0;
    return [strong("lost.title"), " ", lost, isOver ? t("lost.noMove") : why];
  }

  /** @param {boolean} fromDeal */
  #buttons(fromDeal) {
    const app = this.#app;
    const keepPlaying = () => {
      this.#state = "dismissed";
      this.#update();
    };
    const close = iconButton("close", t("lost.keepPlaying"), keepPlaying, "quiet");
    const review = button(t("lost.review"), () => app.open("review"));
    if (!fromDeal)
      return [
        button(
          t(app.session.record.challenge ? "lost.goBackToGoal" : "lost.goBack"),
          () => this.goBack(),
          "primary",
        ),
        review,
        close,
      ];
    const watch = this.#line ? [button(t("lost.watch"), () => app.open("best-line"))] : [];
    return [button(t("control.newGame"), app.commands.newGame, "primary"), ...watch, close];
  }

  /** For a position of which nothing is proven. It goes when the position does. @param {string} text */
  offerWayBack(text) {
    const { adviser } = this.#app;
    const goBack = () => {
      const count = adviser.lastProven;
      return count === null ? this.goBack() : this.#rewind(count, false);
    };
    showNotice(UNPROVEN, [text], [button(t("lost.goBackToProven"), goBack), closeButton(UNPROVEN)]);
  }

  /** @param {number} count the moves to keep @param {boolean} isLast the next is proven to lose */
  async #rewind(count, isLast) {
    const { session } = this.#app;
    const undone = movesOf(session.record).length - count;
    await session.act(() => session.rewind(count));
    if (!isLast && undone > 0) say(t("lost.wentBack", { count: undone }));
  }

  /** To the last position that can be won. If there is none, it says so. @returns {Promise<boolean>} */
  async goBack() {
    const { adviser, session } = this.#app;
    await session.act(() => null);
    const review = await whileSaying(t("lost.searching"), adviser.review());
    if (!review) return false;
    const count = Math.max(review.last_winnable ?? -1, adviser.lastProven ?? -1);
    if (count >= 0) await this.#rewind(count, count + 1 === review.losing_move);
    else if (review.verdict === "unwinnable") this.reveal();
    else say(t("lost.noWayBack"));
    return count === movesOf(session.record).length;
  }
}
