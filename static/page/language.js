// Words the page's fixed text, which has to read right before Python has loaded.
(() => {
  const saper = (window.saper ??= {});
  const source = document.getElementById("page-data");
  if (!source) return; // index.html was opened without being built
  const root = document.documentElement;
  saper.data = JSON.parse(source.textContent);
  saper.text = (key) => saper.data.text[root.dataset.lang][key];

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
