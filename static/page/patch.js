// Makes the page match the trees that Python describes (game/app/view/nodes.py). A call from Python
// costs far more than making an element, so it sends all that has changed at once.
import { attributesModule, h, init, propsModule } from "snabbdom";
import { closeDialogOtherThan, showDialog } from "./dialogs.js";
import { announce } from "./dom.js";
import { dateText } from "./language.js";

// These change as the player types and clicks, so an attribute would set only their first value.
const PROPERTIES = ["value", "checked", "selected"];

// A content policy forbids the `style` attribute, but not this.
const setStyle = (old, { elm, data }) => old.data?.cssText !== data.cssText && (elm.style.cssText = data.cssText ?? "");
const update = init([attributesModule, propsModule, { create: setStyle, update: setStyle }]);
const drawn = new WeakMap(); // the last tree of each element that a region names

function vnodeOf(node) {
  if (typeof node === "string") return node;
  const [tag, { style, key, ...given }, children] = node;
  const data = { key: key ?? given.id, cssText: style, attrs: {}, props: {} };
  for (const [name, value] of Object.entries(given)) {
    if (PROPERTIES.includes(name)) data.props[name] = value;
    else data.attrs[name] = name.startsWith("aria-") ? String(value) : value;
  }
  if (tag === "time") return h(tag, data, dateText(given["data-at"], given["data-detail"]));
  // `h` marks all that is inside an "svg" as SVG, so a region that is one goes by that tag too.
  return h(tag, data, children?.map(vnodeOf));
}

/** A region's tag is the selector of elements that the page already has. */
export function patch(json) {
  for (const [selector, attributes, children] of JSON.parse(json)) {
    if (selector === "#sheet") closeDialogOtherThan(attributes["data-open"]);
    for (const elm of document.querySelectorAll(selector)) {
      const vnode = { ...vnodeOf([elm.localName, attributes, children]), key: undefined };
      if (children && !drawn.has(elm)) elm.replaceChildren();
      drawn.set(elm, update(drawn.get(elm) ?? { sel: vnode.sel, data: {}, elm }, vnode));
    }
    if (selector === ".message") announce("saper-panel");
    if (selector === "#sheet") showDialog(attributes["data-open"]);
  }
}
