// Words the page's fixed text, which has to read right before Python has loaded.
import { built } from "./built.js";
import { root } from "./dom.js";
import { watch } from "./state.js";

const formats = {};
export const text = (key) => built.text[root.dataset.lang][key];

/** A moment, told down to the "minute", or as a day with its "year". */
export function dateText(at, detail) {
  const more = { minute: { hour: "numeric", minute: "2-digit" }, year: { year: "numeric" } }[detail];
  const locale = root.dataset.lang === "en" ? "en-GB" : root.dataset.lang;
  const key = `${locale} ${detail}`;
  // Making a format takes a hundred times as long as using it.
  formats[key] ??= new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", ...more });
  return formats[key].format(at);
}

// The first format is slower still, so it is made while the player looks at a sheet.
const stopWatching = watch(["depth"], () => {
  stopWatching();
  setTimeout(dateText, 300, 0, "year");
});

export function setLanguage(lang) {
  root.lang = root.dataset.lang = lang;
  for (const element of document.querySelectorAll("[data-text], [data-name], [data-label], [data-tip]")) {
    const { text: content, name, label, tip } = element.dataset;
    if (content) element.textContent = text(content);
    if (name || label) element.setAttribute("aria-label", text(name ?? label));
    if (label || tip) element.title = text(label ?? tip);
  }
}

if (root.dataset.lang !== "ru") setLanguage(root.dataset.lang);
