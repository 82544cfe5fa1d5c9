/** Stands in for a dialog that cannot open while the page is loading. */

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { openDialog } from "./dialog.js";

/** @param {Promise<unknown>} ready @returns {Promise<boolean>} false if the player did not wait */
export async function waitFor(ready) {
  const dialog = openDialog("not-yet", t("page.loading"), element("p", {}, t("page.opensSoon")));
  await ready;
  const { open } = dialog;
  dialog.close();
  return open;
}
