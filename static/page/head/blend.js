// In a frame: takes on the host page's colours and the owner's choices, and keeps the text legible.
import { host } from "../../embed/frame.js";
import { root } from "../dom.js";
import { look, showTheme } from "./look.js";

const LEGIBLE = 4.5;
const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
const OVERRIDDEN = ["accent", "accent-text", "accent-soft", "on-accent", "page"];
let pen = null;

/** Any CSS colours, each painted over the one before, as [red, green, blue]. */
function painted(...colours) {
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  for (const colour of colours.filter((each) => each && CSS.supports("color", each))) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
  }
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

// WCAG's relative luminance and contrast.
const linear = (part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
const contrast = (one, other) => Math.max(light(one), light(other)) / Math.min(light(one), light(other));
const isDark = (colour) => contrast(colour, WHITE) > contrast(colour, BLACK);
const mixed = (one, other, share) => one.map((part, at) => Math.round(part + (other[at] - part) * share));
const isOpaque = (colour) => painted("white", colour).join() === painted("black", colour).join();
const themed = (name) => painted("white", getComputedStyle(root).getPropertyValue(`--${name}`).trim());
const set = (name, colour) => root.style.setProperty(`--${name}`, `rgb(${colour.join(" ")})`);

/** The colour behind the game, and whether a picture lies over that colour. */
function groundOf({ text, grounds, background }) {
  const layers = background ? [[background, false], ...grounds] : grounds;
  const bottom = layers.findIndex(([colour]) => CSS.supports("color", colour) && isOpaque(colour));
  const showing = bottom < 0 ? layers : layers.slice(0, bottom + 1);
  // A page that sets no colour is as dark as its browser makes it, which its text gives away.
  const blank = isDark(painted("white", text)) ? "white" : "#121212";
  const colour = painted(blank, ...showing.map(([each]) => each).reverse());
  return { colour, pictured: showing.some(([, hasPicture]) => hasPicture) };
}

function applyAccent(given, ground) {
  const [accent, surface, text] = [painted("white", given), themed("surface"), themed("text")];
  const soft = mixed(surface, accent, 0.16);
  const readsWell = (colour) => [surface, soft, ground].every((under) => contrast(colour, under) >= LEGIBLE);
  const darkened = [0, 0.2, 0.4, 0.6, 0.8].map((share) => mixed(accent, text, share));
  set("accent", accent);
  set("accent-soft", soft);
  set("on-accent", isDark(accent) ? WHITE : BLACK);
  set("accent-text", darkened.find(readsWell) ?? text);
}

/** `data-ground`: "clear" shows the host through; "stark" too, but with no grey text; "own" does not. */
function blend() {
  const around = host.look;
  for (const name of OVERRIDDEN) root.style.removeProperty(`--${name}`);
  if (!around) {
    // <saper-game> is about to tell.
    root.dataset.ground = root.hasAttribute("data-hosted") ? "clear" : "own";
    return;
  }
  const { colour, pictured } = groundOf(around);
  showTheme(pictured ? !isDark(painted("white", around.text)) : isDark(colour));
  const readable = (name) => !pictured && contrast(themed(name), colour) >= LEGIBLE;
  const clear = readable("text") && look.skin === "modern";
  root.dataset.ground = !clear ? "own" : readable("quiet") && readable("accent") ? "clear" : "stark";
  const ground = clear ? colour : themed("page");
  if (clear) set("page", colour);
  root.toggleAttribute("data-painted", Boolean(around.background));
  if (CSS.supports("color", around.accent)) applyAccent(around.accent, ground);
  root.style.setProperty("--font", around.font && CSS.supports("font-family", around.font) ? around.font : "");
}

if (root.hasAttribute("data-embedded")) {
  document.addEventListener("saper-host-look", blend);
  document.addEventListener("saper-look", blend);
  blend();
}
