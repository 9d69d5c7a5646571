// The game's side of embedding. It runs in the game's own page; embed.js is the host's side.
(() => {
  "use strict";
  const saper = (window.saper ??= {});
  const root = document.documentElement;
  const framed = window.parent !== window;
  // <saper-game> names its frame, which is known before the first paint and outlasts a reload.
  const hosted = framed && window.name.startsWith("saper-game:");

  // Nothing sent is secret, and a host may be on any origin.
  const post = (message) => window.parent.postMessage(message, "*");

  /** This frame's number among its parent's, and its parent's among theirs. */
  function framePath(frame) {
    const { parent } = frame;
    if (parent === frame) return "";
    let index = 0;
    while (index < parent.length && parent[index] !== frame) index += 1;
    return `${framePath(parent)}/${index}`;
  }

  function hostPage() {
    try {
      return window.parent.location.href.split("#")[0];
    } catch {
      // Another origin's address shows only as the referrer. A reload from inside replaces that.
      if (!window.name && document.referrer) window.name = `saper-host:${document.referrer}`;
      return window.name.startsWith("saper-host:") ? window.name : document.referrer + window.name;
    }
  }

  function shortHash(text) {
    let hash = 0x811c9dc5;
    for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
    return (hash >>> 0).toString(36);
  }

  saper.seat = framed ? shortHash(hosted ? window.name : hostPage() + framePath(window)) : "top";
  saper.postResult = (jsonText) => {
    if (framed) post({ ...JSON.parse(jsonText), type: "saper-result" });
  };

  root.toggleAttribute("data-embedded", framed);
  root.toggleAttribute("data-hosted", hosted);
  if (!framed) return;

  function setView({ hostHeight, top, height }) {
    const lengths = { "host-height": hostHeight, "visible-top": top, "visible-height": height };
    for (const [name, pixels] of Object.entries(lengths)) {
      if (Number.isFinite(pixels)) root.style.setProperty(`--${name}`, `${Math.round(pixels)}px`);
    }
    document.dispatchEvent(new Event("saper-view"));
  }

  if (!hosted) return;

  // A guess until the host answers. The frame's own height would feed back into itself.
  setView({ hostHeight: screen.availHeight, top: 0, height: screen.availHeight });
  window.addEventListener("message", ({ source, data }) => {
    if (source === window.parent && data?.type === "saper-view") setView(data);
  });

  function postHeight() {
    post({ type: "saper-height", height: Math.ceil(document.body.getBoundingClientRect().height) });
  }
  document.addEventListener("DOMContentLoaded", () => {
    new ResizeObserver(postHeight).observe(document.body, { box: "border-box" });
    // A browser does not run observers in another origin's frame while it is out of sight.
    postHeight();
    document.addEventListener("saper-load", postHeight);
    window.addEventListener("load", postHeight);
  });
})();
