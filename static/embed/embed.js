// <saper-game>: the game in a frame that fits it. Keep this file ASCII: it is read in the charset
// of whatever page includes it. Keep it ES5: a browser too old to play must still parse it, to say so.
(function () {
  "use strict";
  var TOO_OLD = {
    ru: "\u042d\u0442\u043e\u0442 \u0431\u0440\u0430\u0443\u0437\u0435\u0440 \u0441\u043b\u0438\u0448\u043a\u043e\u043c \u0441\u0442\u0430\u0440 \u0434\u043b\u044f \u0438\u0433\u0440\u044b. \u041d\u0443\u0436\u0435\u043d Chrome 105, Firefox 115, Safari 16.4 \u0438\u043b\u0438 \u043d\u043e\u0432\u0435\u0435.",
    en: "This browser is too old for the game. It needs Chrome 105, Firefox 115, Safari 16.4 or later."
  };

  function sayTooOld() {
    var games = document.getElementsByTagName("saper-game");
    for (var at = 0; at < games.length; at += 1) {
      var text = games[at].getAttribute("lang") === "en" ? TOO_OLD.en : TOO_OLD.ru;
      var line = document.createElement("p");
      line.appendChild(document.createTextNode(text));
      games[at].appendChild(line);
    }
  }

  if (!window.customElements || !Object.hasOwn) {
    if (/interactive|complete/.test(document.readyState)) sayTooOld();
    else if (window.addEventListener) window.addEventListener("DOMContentLoaded", sayTooOld);
    else window.attachEvent("onload", sayTooOld);
    return;
  }
  if (customElements.get("saper-game")) return;

  // An optimiser may have moved this script, or pasted it into the page.
  var OWN_ADDRESS = (document.currentScript && document.currentScript.src) || location.href;
  var SETTINGS = ["level", "lang", "theme", "assist", "skin", "no-guess", "day", "lesson"];
  var FIELD = ["b", "m", "start", "day", "time", "pace"];
  var DETAILS = {
    "saper-result": "id winner level width height mines seconds assisted noGuess grade".split(" "),
    "saper-score": ["player", "computer"]
  };
  var TITLES = { ru: "\u0421\u0430\u043f\u0451\u0440", en: "Minesweeper" };
  var FIRST_HEIGHT = 480;

  // The page's rules do not reach into the shadow tree. They can still size, place and hide the
  // element. The frame's 740px count only in a table cell or a float, which have no width to give.
  // A frame is see-through only if its colour scheme is that of the page inside it.
  var HOST_STYLE = ":host { display: block } :host([hidden]) { display: none }";
  var BARE = "display: block; border: 0; background: none; color: inherit; color-scheme: only light; ";
  var IN_THE_PAGE = BARE + "width: 740px; min-width: 100%; max-width: 100%";
  var OVER_THE_PAGE = BARE + "position: fixed; inset: auto; z-index: 2147483647; margin: 0; " +
    "padding: 0; transform-origin: 0 0";

  var seatsTaken = new Set();

  /** A page's own `b` or `m` is left alone: only the two together are a field. So is its own `position`. */
  function fieldIn(address) {
    var has = function (name) { return address.searchParams.has(name); };
    if (has("b") && has("m")) return FIELD.filter(has);
    if (/^\d+x\d/i.test(address.searchParams.get("position") || "")) return ["position"];
    return has("day") ? ["day", "time", "pace"].filter(has) : [];
  }

  /** A page's own numbered `lesson` is left alone. */
  function lessonIn(address) {
    return /^\D/.test(address.searchParams.get("lesson") || "") ? ["lesson"] : [];
  }

  function linkIn(address) {
    return fieldIn(address).concat(lessonIn(address));
  }

  /** A forum turns a link's "&" into "&amp;". */
  function unescaped(text) {
    return text.replace(/&(amp(;|%3B))+/gi, "&");
  }

  /** What follows the #, as in "#b=1&m=..." or "#/play?b=1&m=...", in the shape of an address. */
  function afterHash(address) {
    return { searchParams: new URLSearchParams(unescaped(address.hash).replace(/^#([^=]*\?|\/)?/, "")) };
  }

  /** With any link in the query. One after the # wins, as it does in the game's own address. */
  function mended(href) {
    var address = new URL(unescaped(href));
    var late = afterHash(address);
    if (fieldIn(late).length) fieldIn(address).forEach(function (name) { address.searchParams.delete(name); });
    linkIn(late).forEach(function (name) { address.searchParams.set(name, late.searchParams.get(name)); });
    if (linkIn(late).length) address.hash = "";
    return address;
  }

  /** `namesIn` is `fieldIn`, `lessonIn` or `linkIn`. */
  function without(namesIn, href) {
    var address = mended(href);
    namesIn(address).forEach(function (name) { address.searchParams.delete(name); });
    return address.href;
  }

  var lastAddress = location.href; // as the topmost entry of the page's history has it

  function write(method, entry, href) {
    try {
      history[method](entry, "", href);
      lastAddress = location.href;
    } catch (fault) {
      console.warn("saper-game: the page's history is out of reach.", fault);
    }
  }

  function unlink(element, namesIn) {
    states.get(element).isNew = false;
    if (element.hasAttribute("page-url")) write("replaceState", history.state, without(namesIn, location.href));
  }

  /** Keeps an entry in the page's history for each level that is open in a game. See static/page/back.js. */
  function levelKeeper(seat, post, options) {
    function ownEntry() {
      var own = history.state && history.state.saper;
      return own && own.seat === seat ? own : { levels: 0, base: location.href, scroll: history.scrollRestoration };
    }
    var top = ownEntry();
    var isGoingBack = false;
    window.addEventListener("popstate", function () {
      var now = ownEntry();
      // Another base is another place, as after a link within the page.
      var left = now.base === top.base ? top.levels - now.levels : 0;
      // The entries are one page: a link left in the top one stays out of them all.
      if (left > 0 && without(linkIn, lastAddress) === without(linkIn, location.href)) write("replaceState", history.state, lastAddress);
      if (left > 0) setTimeout(function (mode) { history.scrollRestoration = mode; }, 0, top.scroll);
      post({ type: "saper-step", left: isGoingBack ? 0 : left });
      top = ownEntry();
      isGoingBack = false;
    }, options);
    return function (wanted, mayPush) {
      if (isGoingBack) return;
      top = ownEntry();
      isGoingBack = top.levels > wanted;
      if (isGoingBack) history.go(wanted - top.levels);
      for (var levels = top.levels + 1; mayPush && levels <= wanted; levels += 1) {
        history.scrollRestoration = "manual"; // or closing a level would scroll the page to where it was opened
        // The page's router finds its own state in these entries too.
        write("pushState", Object.assign({}, history.state, { saper: Object.assign({}, top, { seat: seat, levels: levels }) }));
        history.scrollRestoration = top.scroll;
      }
      top = ownEntry();
    };
  }

  function isVisit() {
    var arrival = performance.getEntriesByType("navigation")[0];
    return !arrival || arrival.type === "navigate";
  }

  /** The same after a reload, so that each game on each page comes back to its own field. */
  function takeSeat(element) {
    var href = element.hasAttribute("page-url") ? without(linkIn, location.href) : location.href;
    var page = "saper-game:" + href.split("#")[0] + "#" + element.id + ":";
    var number = 0;
    while (seatsTaken.has(page + number)) number += 1;
    seatsTaken.add(page + number);
    return page + number;
  }

  function sharedPage(element) {
    try {
      var given = element.getAttribute("page-url");
      return given === null ? null : without(linkIn, new URL(given, location.href).href);
    } catch (fault) {
      console.error("saper-game: page-url is not an address.", fault);
      return null;
    }
  }

  /** `src` is the game's folder, with or without its last slash or its index.html. */
  function gamePage(element) {
    try {
      var folder = element.getAttribute("src") && new URL(element.getAttribute("src"), document.baseURI);
      if (folder && !/^(https?|file):$/.test(folder.protocol)) throw new TypeError(folder.protocol);
      if (folder) return new URL(folder.pathname.replace(/\/?(index\.html)?$/, "/index.html"), folder);
    } catch (fault) {
      console.error("saper-game: src is not the address of a folder.", fault);
    }
    return new URL("index.html", OWN_ADDRESS);
  }

  function addressFor(element) {
    var address = gamePage(element);
    var host = mended(location.href);
    SETTINGS.forEach(function (name) {
      if (element.getAttribute(name)) address.searchParams.set(name, element.getAttribute(name));
    });
    var linked = element.hasAttribute("page-url") ? linkIn(host) : [];
    if (linked.length) address.searchParams.delete("lesson");
    linked.forEach(function (name) { address.searchParams.set(name, host.searchParams.get(name)); });
    // Without this the game takes the lesson or the day for one that a reload has brought back.
    var isNew = linked.length || states.get(element).isNew;
    if (isNew && (address.searchParams.has("lesson") || address.searchParams.has("day"))) address.searchParams.set("anew", "1");
    return address.href;
  }

  /** What the game stands on, and what the owner asks of it. frame.js reads the same for itself. */
  function lookAround(element) {
    var own = getComputedStyle(element);
    var look = { text: own.color, grounds: [] };
    ["accent", "background", "font"].forEach(function (name) {
      look[name] = own.getPropertyValue("--saper-" + name).trim();
    });
    for (var outer = element; outer; outer = outer.parentElement || outer.getRootNode().host) {
      var style = getComputedStyle(outer);
      look.grounds.push([style.backgroundColor, style.backgroundImage !== "none"]);
    }
    return look;
  }

  /** The top and the bottom of the part of the frame that is in the window. */
  function partInSight(element, box, seen) {
    var top = seen.offsetTop;
    var bottom = top + seen.height;
    for (var outer = element.parentElement; outer; outer = outer.parentElement) {
      if (outer === document.body || outer === document.documentElement) break;
      if (getComputedStyle(outer).overflowY === "visible") continue;
      top = Math.max(top, outer.getBoundingClientRect().top);
      bottom = Math.min(bottom, outer.getBoundingClientRect().bottom);
    }
    top = Math.max(top, box.top);
    bottom = Math.min(bottom, box.bottom);
    return bottom > top ? [top, bottom] : [box.top, Math.min(box.bottom, box.top + seen.height)];
  }

  /** Puts a frame into the element, and returns the function that takes it out again. */
  function connect(element, reported) {
    var holder = element.shadowRoot.appendChild(document.createElement("div"));
    var frame = document.createElement("iframe");
    var seat = takeSeat(element);
    var origin = gamePage(element).origin;
    var connection = new AbortController();
    var height = FIRST_HEIGHT;
    var filling = false;
    var lastView = "";

    // Until the game's page has come the frame has another origin, and no use for any message.
    function post(message) {
      if (frame.contentWindow) frame.contentWindow.postMessage(message, "*");
    }

    // A page with no viewport tag is laid out 980px wide and shrunk to fit the phone. The frame
    // gets the phone's own width, and is scaled up by as much. The page is left as it is, and no
    // fullscreen API is needed, which an iPhone lacks.
    function place() {
      var seen = window.visualViewport;
      holder.style.height = height + "px";
      frame.style.cssText = filling ? OVER_THE_PAGE : IN_THE_PAGE;
      frame.style.height = (filling ? Math.round(seen.height * seen.scale) : height) + "px";
      if (!filling) return;
      frame.style.width = Math.round(seen.width * seen.scale) + "px";
      frame.style.left = seen.offsetLeft + "px";
      frame.style.top = seen.offsetTop + "px";
      frame.style.transform = "scale(" + 1 / seen.scale + ")";
    }

    function fillScreen(wanted) {
      filling = wanted;
      // The top layer is above all of the page, whatever transforms or stacks the element's parents.
      if (frame.showPopover) frame.popover = filling ? "manual" : null;
      if (frame.showPopover && filling) frame.showPopover();
      place();
      postView();
    }

    function postView() {
      if (filling) place();
      var box = frame.getBoundingClientRect();
      var part = partInSight(element, box, window.visualViewport);
      // Not innerHeight, which changes as a phone's address bar slides away in mid-scroll.
      var viewport = document.compatMode === "BackCompat" ? document.body : document.documentElement;
      var view = {
        type: "saper-view",
        hostHeight: viewport.clientHeight,
        top: part[0] - box.top,
        height: part[1] - part[0],
        // How much the browser shrinks the whole page to fit it to the window.
        shrunk: viewport.clientWidth / (window.visualViewport.width * window.visualViewport.scale),
        filling: filling,
        look: lookAround(element),
        page: sharedPage(element)
      };
      if (JSON.stringify(view) === lastView) return;
      lastView = JSON.stringify(view);
      post(view);
    }

    function dispatch(data) {
      var detail = {};
      DETAILS[data.type].forEach(function (name) { detail[name] = data[name]; });
      element.dispatchEvent(new CustomEvent(data.type, { detail: detail, bubbles: true, composed: true }));
    }

    function onMessage(event) {
      var data = event.data;
      if (event.source !== frame.contentWindow || event.origin !== origin || !data) return;
      if (data.type === "saper-height" && data.height > 0) {
        if (!filling) height = Number(data.height);
        place();
        lastView = "";
        postView();
      } else if (data.type === "saper-fill") {
        fillScreen(Boolean(data.wanted));
      } else if (data.type === "saper-levels") {
        holdLevels(data.wanted, data.mayPush);
      } else if (data.type === "saper-unlink") {
        unlink(element, fieldIn);
      } else if (data.type === "saper-unlink-lesson") {
        unlink(element, lessonIn);
      } else if (data.type === "saper-score") {
        dispatch(data);
      } else if (data.type === "saper-result" && !reported.has(data.id)) {
        reported.add(data.id);
        dispatch(data);
      }
    }

    function onHashChange() {
      var hasLink = linkIn(afterHash(location)).length;
      if (hasLink && element.hasAttribute("page-url")) reload(element);
    }

    function onScroll() {
      // The game takes no touch that only stops the page's glide.
      if (!filling) post({ type: "saper-scroll" });
      postView();
    }

    var options = { signal: connection.signal, capture: true, passive: true };
    var holdLevels = levelKeeper(seat, post, options);
    window.addEventListener("message", onMessage, options);
    window.addEventListener("scroll", onScroll, options);
    window.addEventListener("hashchange", onHashChange, options);
    window.addEventListener("resize", postView, options);
    window.addEventListener("load", postView, options);
    window.visualViewport.addEventListener("resize", postView, options);
    window.visualViewport.addEventListener("scroll", postView, options);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", postView, options);

    // The page may move the frame without scrolling, as when a banner loads above it, and may
    // switch to its night colours.
    var steps = Array.from({ length: 21 }, function (_, step) { return step / 20; });
    var moves = new IntersectionObserver(postView, { threshold: steps });
    var changes = new MutationObserver(postView);
    for (var outer = element; outer; outer = outer.parentElement) {
      changes.observe(outer, { attributes: true });
    }

    frame.name = seat;
    frame.allow = navigator.share ? "clipboard-write; web-share" : "clipboard-write";
    frame.title = element.getAttribute("lang") === "en" ? TITLES.en : TITLES.ru;
    frame.src = addressFor(element);
    place();
    holder.appendChild(frame);
    moves.observe(frame);

    return function () {
      connection.abort();
      moves.disconnect();
      changes.disconnect();
      seatsTaken.delete(seat);
      holder.remove();
    };
  }

  /** A new frame, because a new address in the old one would enter the host's history. */
  function reload(element) {
    element.disconnectedCallback();
    element.connectedCallback();
  }

  var states = new WeakMap();

  // ES5 has no classes; this is what `class extends HTMLElement` does.
  function SaperGame() {
    var element = Reflect.construct(HTMLElement, [], SaperGame);
    var shadow = element.attachShadow({ mode: "open" });
    // A constructed sheet, because a host's policy may forbid <style>.
    if (shadow.adoptedStyleSheets) {
      var sheet = new CSSStyleSheet();
      sheet.replaceSync(HOST_STYLE);
      shadow.adoptedStyleSheets = [sheet];
    }
    states.set(element, { reported: new Set(), disconnect: null, isNew: isVisit() });
    return element;
  }
  SaperGame.prototype = Object.create(HTMLElement.prototype, { constructor: { value: SaperGame } });
  SaperGame.observedAttributes = SETTINGS.concat("page-url", "src");

  SaperGame.prototype.connectedCallback = function () {
    var state = states.get(this);
    if (this.isConnected && !state.disconnect) state.disconnect = connect(this, state.reported);
  };

  SaperGame.prototype.disconnectedCallback = function () {
    var state = states.get(this);
    if (state.disconnect) state.disconnect();
    state.disconnect = null;
  };

  SaperGame.prototype.attributeChangedCallback = function (name, before, now) {
    if (!states.get(this).disconnect || before === now) return;
    if (name === "lesson") states.get(this).isNew = true;
    reload(this);
  };

  customElements.define("saper-game", SaperGame);
})();
