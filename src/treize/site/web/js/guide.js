// Dresses a guide as the player has dressed the table. The page is complete without this.

const SMALLEST_FULL_FACE = 60;

// Settings are only read here: the table is where a damaged save is set aside and reported.
try {
  const { version, theme, fourColours, language } = JSON.parse(
    localStorage.getItem("treize.settings") ?? "{}",
  );
  if (version === 1 && typeof theme === "string") document.documentElement.dataset.theme = theme;
  if (version === 1 && fourColours) document.documentElement.dataset.colours = "four";
  // `lang` keeps the game in the guide's language, but must not override the player's own choice.
  if (version === 1 && language) {
    for (const link of document.links) {
      const address = new URL(link.href);
      if (address.origin !== location.origin || !address.searchParams.has("lang")) continue;
      address.searchParams.delete("lang");
      link.href = address.href;
    }
  }
} catch {
  // Storage is blocked or unreadable: the default theme serves.
}

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const small = (target.querySelector(".face")?.clientWidth ?? 0) < SMALLEST_FULL_FACE;
    // Other faces resize the picture, which an observer must not do at once.
    requestAnimationFrame(() => target.setAttribute("data-faces", small ? "large" : "full"));
  }
});
for (const picture of document.querySelectorAll("figure .felt")) sizes.observe(picture);
