// Not a module, and in old syntax, as it must run in the browsers that it turns away.

{
  const page = JSON.parse(String(Object(document.getElementById("config")).textContent));

  const isRecent = () => {
    try {
      return (
        "toSorted" in Array.prototype &&
        CSS.supports("color", "color-mix(in srgb, red, blue)") &&
        CSS.supports("mask", "url(a) center / contain") &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("selector(&)")
      );
    } catch (_) {
      return false;
    }
  };
  const isStatic = page.backend !== "http";
  // Lockdown modes remove it from browsers that are otherwise recent.
  const hasRuntime = !isStatic || typeof WebAssembly === "object";

  /** @param {string} key */
  const turnAway = (key) => {
    const main = document.createElement("main");
    main.style.cssText = "max-width: 32em; margin: auto; padding: 1em; font: 1.1em/1.5 sans-serif";
    main.appendChild(document.createElement("h1")).textContent = "Treize";
    Object.keys(page.unsupported).forEach((language) => {
      const text = main.appendChild(document.createElement("p"));
      text.lang = language;
      text.textContent = page.unsupported[language][key];
    });
    Array.from(document.styleSheets).forEach((sheet) => {
      sheet.disabled = true;
    });
    Array.from(document.body.children).forEach((child) => {
      child.setAttribute("hidden", "");
    });
    document.body.appendChild(main);
    document.documentElement.setAttribute("data-unsupported", "");
  };

  if (isStatic && location.protocol === "file:") turnAway("unsupported.file");
  else if (!isRecent()) turnAway("unsupported.old");
  else if (!hasRuntime) turnAway("unsupported.webAssembly");
  else
    Object(document.querySelector("[type=module]")).onerror = () => {
      turnAway("unsupported.cut");
      window.ononline = () => location.reload();
    };
}
