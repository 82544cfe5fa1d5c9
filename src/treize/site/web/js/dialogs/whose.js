/** Asks whose a deal number is. */

import { button } from "../dom.js";
import { t } from "../i18n.js";

/** A button for each program that has the number which was refused. @param {import("../service/answers.js").Fault} fault @param {(choice: string) => unknown} choose */
export function numberChoices({ code, values }, choose) {
  /** @type {string[]} */
  const choices = code === "whose_number" ? values.choices : [];
  return choices.map((choice) => button(t(`whose.${choice.split(":")[0]}`), () => choose(choice)));
}
