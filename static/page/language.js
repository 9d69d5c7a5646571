// Words the page's fixed text, which has to read right before Python has loaded.
(() => {
  const saper = (window.saper ??= {});
  const source = document.getElementById("page-data");
  if (!source) return; // index.html was opened without being built
  const root = document.documentElement;
  saper.data = JSON.parse(source.textContent);
  saper.text = (key) => saper.data.text[root.lang][key];

  saper.setLanguage = (lang) => {
    root.lang = lang;
    for (const element of document.querySelectorAll("[data-text], [data-name], [data-label]")) {
      const { text, name, label } = element.dataset;
      if (text) element.textContent = saper.text(text);
      else element.setAttribute("aria-label", saper.text(name ?? label));
      if (label) element.title = saper.text(label);
    }
  };

  if (root.lang !== "ru") saper.setLanguage(root.lang);
})();
