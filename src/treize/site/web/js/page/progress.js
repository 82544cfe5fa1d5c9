/** Shows how far the static site's Python has loaded: in place of the table, and then above it. */

import { config } from "../config.js";
import { element } from "../dom.js";
import { loading } from "../service/client.js";

export function showProgress() {
  if (config.backend !== "workers") return;
  const above = element("progress", { id: "starting", "data-label": "page.loading" });
  document.querySelector("main")?.append(above);
  const bars = [above, document.getElementById("progress")];
  loading.on((part) => {
    for (const bar of bars) bar?.setAttribute("value", `${part}`);
    if (part === 1) above.remove();
  });
}
