/** Shows how far the static site's Python has loaded: in place of the table, and then above it. */

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { loading } from "../service/client.js";

/** @param {Promise<unknown>} speaking settles once the catalogue is there */
export function showProgress(speaking) {
  const above = element("progress", { id: "starting", "data-label": "page.loading" });
  speaking.then(() => above.setAttribute("aria-label", t("page.loading")));
  document.querySelector("main")?.append(above);
  loading.on((part) => {
    for (const bar of [above, document.getElementById("progress")]) {
      bar?.setAttribute("value", `${part}`);
    }
    if (part === 1) above.remove();
  });
}
