// Words the page's fixed text, which has to read right before Python has loaded.
(() => {
  const saper = (window.saper ??= {});
  const source = document.getElementById("page-data");
  if (!source) return; // index.html was opened without being built
  const root = document.documentElement;
  saper.data = JSON.parse(source.textContent);
  const formats = {};
  saper.text = (key) => saper.data.text[root.dataset.lang][key];

  /** A moment, told down to the "minute", or as a "day", or as a day with its "year". */
  saper.dateText = (at, detail) => {
    const more = { minute: { hour: "numeric", minute: "2-digit" }, year: { year: "numeric" } }[detail];
    const locale = root.dataset.lang === "en" ? "en-GB" : root.dataset.lang;
    const key = `${locale} ${detail}`;
    // Making a format takes a hundred times as long as using it.
    formats[key] ??= new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", ...more });
    return formats[key].format(at);
  };

  saper.setLanguage = (lang) => {
    root.lang = root.dataset.lang = lang;
    for (const element of document.querySelectorAll("[data-text], [data-name], [data-label], [data-tip]")) {
      const { text, name, label, tip } = element.dataset;
      if (text) element.textContent = saper.text(text);
      if (name || label) element.setAttribute("aria-label", saper.text(name ?? label));
      if (label || tip) element.title = saper.text(label ?? tip);
    }
  };

  if (root.dataset.lang !== "ru") saper.setLanguage(root.dataset.lang);
})();
