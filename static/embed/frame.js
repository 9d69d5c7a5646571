// The game's side of embedding. It runs in the game's own page; embed.js is the host's side.
import { announce, root } from "../page/dom.js";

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

export const seat = framed ? shortHash(hosted ? window.name : hostPage() + framePath(window)) : "top";
/** `type` is "saper-result", "saper-score", "saper-unlink" or "saper-unlink-lesson". */
export function tellHost(type, jsonText = "{}") {
  if (framed) post({ ...JSON.parse(jsonText), type });
}
export const fillScreen = (wanted) => post({ type: "saper-fill", wanted });
export const holdLevels = (wanted, mayPush) => post({ type: "saper-levels", wanted, mayPush });
// What is known of the host page. `look` is null until it is told, if it ever is.
export const host = { isElement: hosted, look: null, page: "", canFill: false, filling: false, shrunk: 1 };

root.toggleAttribute("data-embedded", framed);
root.toggleAttribute("data-hosted", hosted);

function setView({ hostHeight, top, height }) {
  const lengths = { "host-height": hostHeight, "visible-top": top, "visible-height": height };
  for (const [name, pixels] of Object.entries(lengths)) {
    if (Number.isFinite(pixels)) root.style.setProperty(`--${name}`, `${Math.round(pixels)}px`);
  }
  announce("saper-view");
}

/** As `lookAround` in embed.js, for a bare frame on a page of the same site. */
function lookAround(element) {
  const styleOf = (each) => each.ownerDocument.defaultView.getComputedStyle(each);
  const asked = (name) => styleOf(element).getPropertyValue(`--saper-${name}`).trim();
  const grounds = [];
  for (let outer = element; outer; outer = outer.parentElement) {
    grounds.push([styleOf(outer).backgroundColor, styleOf(outer).backgroundImage !== "none"]);
  }
  const [accent, background, font] = ["accent", "background", "font"].map(asked);
  element.style.colorScheme = "only light";
  return { text: styleOf(element).color, grounds, accent, background, font };
}

function setHost({ look, page, filling, shrunk }) {
  const lookChanged = JSON.stringify(look) !== JSON.stringify(host.look);
  if (filling !== host.filling) announce("saper-filling");
  const address = /^https?:/.test(page) ? page : "";
  Object.assign(host, { look, page: address, canFill: true, filling, shrunk });
  // Over the whole screen the game is laid out as a page of its own.
  root.toggleAttribute("data-filling", host.filling);
  root.toggleAttribute("data-hosted", !host.filling);
  if (lookChanged) announce("saper-host-look");
}

function postHeight() {
  post({ type: "saper-height", height: Math.ceil(document.body.getBoundingClientRect().height) });
}

if (hosted) {
  // A guess until the host answers. The frame's own height would feed back into itself.
  setView({ hostHeight: screen.availHeight, top: 0, height: screen.availHeight });
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    if (data?.type === "saper-step") document.dispatchEvent(new CustomEvent("saper-host-step", { detail: data.left }));
    if (data?.type !== "saper-view") return;
    setHost(data);
    setView(data);
  });
  document.addEventListener("DOMContentLoaded", () => {
    new ResizeObserver(postHeight).observe(document.body, { box: "border-box" });
    // A browser does not run observers in another origin's frame while it is out of sight.
    postHeight();
    document.addEventListener("saper-load", postHeight);
    window.addEventListener("load", postHeight);
  });
} else if (framed) {
  host.look = window.frameElement && lookAround(window.frameElement);
}
