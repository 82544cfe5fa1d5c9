// 404.html is written for a site at the root of its host. If the site is in a folder above the
// wrong address instead, this points the page's styles, script and links there.

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
const path = script.getAttribute("src");
const steps = location.pathname.split("/").slice(0, -1);

for (; steps.length > 1; steps.pop()) {
  const folder = location.origin + steps.join("/");
  const answer = await fetch(folder + path, { method: "HEAD" }).catch(() => null);
  if (!answer?.ok) continue;
  for (const link of document.querySelectorAll("[href]")) {
    link.setAttribute("href", folder + link.getAttribute("href"));
  }
  await import(folder + path);
  break;
}

export {};
