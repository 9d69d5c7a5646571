// <saper-game>: the game in a frame that fits it. Keep this file ASCII: it is read in the
// charset of whatever page includes it.
(() => {
  "use strict";
  if (!window.customElements || customElements.get("saper-game")) return;

  const PAGE = new URL("index.html", document.currentScript.src);
  const SETTINGS = ["level", "lang", "theme", "assist", "skin"];
  const RESULT = "id winner level width height mines seconds assisted noGuess".split(" ");
  const TITLES = { ru: "\u0421\u0430\u043f\u0451\u0440", en: "Minesweeper" };
  const FIRST_HEIGHT = 480;

  // The page's rules do not reach into the shadow tree. They can still size, place and hide the
  // element. The frame's 740px count only in a table cell or a float, which have no width to give.
  const HOST_STYLE = ":host { display: block } :host([hidden]) { display: none }";
  const FRAME_STYLE = "display: block; border: 0; width: 740px; min-width: 100%; max-width: 100%";

  const seatsTaken = new Set();

  /** The same after a reload, so that each game on each page comes back to its own field. */
  function takeSeat(element) {
    const page = `saper-game:${location.href.split("#")[0]}#${element.id}`;
    let number = 0;
    while (seatsTaken.has(`${page}:${number}`)) number += 1;
    seatsTaken.add(`${page}:${number}`);
    return `${page}:${number}`;
  }

  class SaperGame extends HTMLElement {
    static observedAttributes = SETTINGS;

    #shadow = this.attachShadow({ mode: "open" });
    #frame = null;
    #connection = null;
    #reported = new Set();
    #lastView = "";

    connectedCallback() {
      if (!this.isConnected || this.#frame) return;
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      const postView = () => this.#postView();
      window.addEventListener("message", (event) => this.#onMessage(event), { signal });
      const onScroll = () => {
        // The game takes no touch that only stops the page's glide.
        this.#frame.contentWindow?.postMessage({ type: "saper-scroll" }, "*");
        postView();
      };
      window.addEventListener("scroll", onScroll, { signal, capture: true, passive: true });
      window.addEventListener("resize", postView, { signal });
      window.visualViewport?.addEventListener("resize", postView, { signal });
      window.visualViewport?.addEventListener("scroll", postView, { signal });

      // The page may move the frame without scrolling, as when a banner loads above it.
      const threshold = [...Array(21).keys()].map((step) => step / 20);
      const observer = new IntersectionObserver(postView, { threshold });
      const seat = takeSeat(this);
      signal.addEventListener("abort", () => {
        observer.disconnect();
        seatsTaken.delete(seat);
      });

      this.#frame = document.createElement("iframe");
      this.#frame.name = seat;
      this.#frame.allow = navigator.share ? "clipboard-write; web-share" : "clipboard-write";
      this.#frame.style.cssText = FRAME_STYLE;
      this.#frame.style.height = `${FIRST_HEIGHT}px`;
      this.#point();
      this.#shadow.append(this.#frame);
      this.#styleHost();
      observer.observe(this.#frame);
    }

    disconnectedCallback() {
      this.#connection?.abort();
      this.#frame?.remove();
      this.#frame = null;
    }

    attributeChangedCallback(name, before, now) {
      if (!this.#frame || before === now) return;
      // A new frame, because a new address in the old one would enter the host's history.
      this.disconnectedCallback();
      this.connectedCallback();
    }

    #point() {
      const address = new URL(PAGE);
      for (const name of SETTINGS) {
        if (this.getAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
      }
      this.#frame.title = this.getAttribute("lang") === "en" ? TITLES.en : TITLES.ru;
      this.#frame.src = address.href;
    }

    #styleHost() {
      // A constructed sheet, because a host's policy may forbid <style>.
      if (this.#shadow.adoptedStyleSheets?.length !== 0) return;
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(HOST_STYLE);
      this.#shadow.adoptedStyleSheets = [sheet];
    }

    #onMessage({ source, origin, data }) {
      if (source !== this.#frame.contentWindow || origin !== PAGE.origin) return;
      if (data?.type === "saper-height" && data.height > 0) {
        this.#frame.style.height = `${Number(data.height)}px`;
        this.#lastView = "";
        this.#postView();
      } else if (data?.type === "saper-result" && !this.#reported.has(data.id)) {
        this.#reported.add(data.id);
        const detail = {};
        for (const field of RESULT) detail[field] = data[field];
        const options = { detail, bubbles: true, composed: true };
        this.dispatchEvent(new CustomEvent("saper-result", options));
      }
    }

    /** Tells the game how tall the window is, and which part of the frame is in it. */
    #postView() {
      const box = this.#frame.getBoundingClientRect();
      const seen = window.visualViewport ?? { offsetTop: 0, height: innerHeight };
      let [top, bottom] = [seen.offsetTop, seen.offsetTop + seen.height];
      for (let outer = this.parentElement; outer; outer = outer.parentElement) {
        if (outer === document.body || outer === document.documentElement) break;
        if (getComputedStyle(outer).overflowY === "visible") continue;
        const clip = outer.getBoundingClientRect();
        [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
      }
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      if (bottom <= top) [top, bottom] = [box.top, Math.min(box.bottom, box.top + seen.height)];

      // Not innerHeight, which changes as a phone's address bar slides away in mid-scroll.
      const quirks = document.compatMode === "BackCompat";
      const viewport = quirks ? document.body : document.documentElement;
      const view = {
        type: "saper-view",
        hostHeight: viewport.clientHeight,
        top: top - box.top,
        height: bottom - top,
      };
      if (JSON.stringify(view) === this.#lastView) return;
      this.#lastView = JSON.stringify(view);
      // Until the game's page has come the frame has another origin, and no use for this.
      this.#frame.contentWindow?.postMessage(view, "*");
    }
  }

  customElements.define("saper-game", SaperGame);
})();
