// Sets the theme and the language before the first paint, from the same keys that Python reads.
(() => {
  const saper = (window.saper ??= {});
  const root = document.documentElement;
  const address = new URLSearchParams(location.search);
  const dark = matchMedia("(prefers-color-scheme: dark)");
  let theme = "auto";

  saper.stored = (key, area = "localStorage") => {
    try {
      const data = JSON.parse(window[area].getItem(`saper:${key}`));
      // Whatever its version: Python has the last word, and each use checks what it takes.
      return typeof data === "object" ? data : null;
    } catch {
      return null;
    }
  };

  const chosen = (name, choices) =>
    [saper.stored(`setting:${name}`)?.value, name !== "cell" && /\w*/.exec(address.get(name))[0]].find((value) =>
      choices.includes(value),
    ) ?? choices[0];

  saper.setTheme = (name) => {
    theme = name;
    root.dataset.theme = name === "auto" ? (dark.matches ? "dark" : "light") : name;
  };

  dark.addEventListener("change", () => saper.setTheme(theme));
  saper.setTheme(chosen("theme", ["auto", "light", "dark"]));
  root.lang = chosen("lang", ["ru", "en"]);
  root.dataset.cellSize = chosen("cell", ["auto", "fit", "small", "medium", "large"]);
  root.toggleAttribute("data-no-stopwatch", saper.stored("setting:stopwatch")?.value === false);
  root.dataset.scripted = "";
})();
