// The classic skin's face and digits. They follow the state, so Python knows nothing of them,
// and in the modern skin they neither exist nor watch anything.
import { byId, root } from "./dom.js";
import { mood } from "./mascot.js";
import { state, watch } from "./state.js";

const EYES = '<path stroke-width="3" d="M10 11.2v.6M18 11.2v.6"/>';
const FACE = `<svg viewBox="0 0 28 28"><circle class="skin" cx="14" cy="14" r="12.5"/>
  <g class="calm">${EYES}<path d="M8.5 17a6.4 6.4 0 0 0 11 0"/></g>
  <g class="tense">${EYES}<path stroke-width="1.2" d="M7.7 8.2q1.5-1.6 3.5-1.2M20.3 8.2q-1.5-1.6-3.5-1.2"/>
    <ellipse cx="14" cy="19.2" rx="2.5" ry="3"/></g>
  <g class="won"><path fill="currentColor" stroke-width="1" d="M2.5 10.5 6 9.5h16l3.5 1H22c0 6-7 6-7 0h-2c0 6-7 6-7 0z"/>
    <path d="M9.5 19c3 2.6 7.5 2 10-1.5"/></g>
  <g class="lost"><path d="m8 9 4 4m0-4-4 4m8-4 4 4m0-4-4 4M9.5 20.5a5.5 5.5 0 0 1 9 0"/></g>
  <g class="paused"><path d="M7.5 12q2.3 2.4 4.6 0M15.9 12q2.3 2.4 4.6 0M12 19.5h4"/></g></svg>`;

// The segments go clockwise from the top, a to f, and g is the middle one.
const SEGMENTS = {
  0: "abcdef", 1: "bc", 2: "abdeg", 3: "abcdg", 4: "bcfg", 5: "acdfg",
  6: "acdefg", 7: "abc", 8: "abcdefg", 9: "abcdfg", "-": "g",
};
const TENTHS_SIZE = 0.68;

function drawing(className, markup) {
  const made = Object.assign(document.createElement("span"), { className, innerHTML: markup });
  made.setAttribute("aria-hidden", "true");
  return made;
}

/** The outlines of a digit's segments, by name. Every straight edge lies on a whole pixel. */
function digitOutlines(left, bottom, width, tallest) {
  const thick = Math.max(2, Math.round(tallest / 7.5));
  const height = tallest - ((tallest - thick) % 2);
  const [right, top, middle] = [left + width, bottom - height, bottom - height / 2];
  const [half, gap] = [thick / 2, Math.max(0.5, thick / 7)];
  const across = (y, inward) =>
    `M${left + gap} ${y}H${right - gap}l${-thick} ${inward}H${left + gap + thick}z`;
  const upright = (x, inward, end, away) =>
    `M${x} ${end + away * gap}l${inward} ${away * thick}V${middle - away * (half + gap)}` +
    `l${-inward / 2} ${away * half}l${-inward / 2} ${-away * half}z`;
  return {
    a: across(top, thick),
    b: upright(right, -thick, top, 1),
    c: upright(right, -thick, bottom, -1),
    d: across(bottom, -thick),
    e: upright(left, thick, bottom, -1),
    f: upright(left, thick, top, 1),
    g: `M${left + half + gap} ${middle}l${half} ${-half}H${right - thick - gap}` +
      `l${half} ${half}l${-half} ${half}H${left + thick + gap}z`,
  };
}

/** A place for each sign of `pattern`, as large as will fit. A digit after the point is smaller. */
function places(pattern, [roomAcross, roomDown]) {
  for (let height = Math.floor(0.76 * roomDown); height > 4; height -= 1) {
    const [dot, space] = [Math.round(height / 8), Math.max(1, Math.round(height / 9))];
    const scales = [...pattern].map((_, at) => (pattern[at - 1] === "." ? TENTHS_SIZE : 1));
    const widths = scales.map((scale, at) => (pattern[at] === "8" ? Math.round(0.52 * scale * height) : dot));
    const total = widths.reduce((sum, width) => sum + width + space, -space);
    if (total + 2 * dot > roomAcross) continue;
    const bottom = Math.round((roomDown + height) / 2);
    let next = Math.round((roomAcross - total) / 2);
    return widths.map((width, at) => {
      const left = next;
      next += width + space;
      if (pattern[at] === "8") return digitOutlines(left, bottom, width, Math.round(scales[at] * height));
      const square = (up) => `M${left} ${bottom - Math.round(up * (height - dot))}h${dot}v${-dot}h${-dot}z`;
      return { dots: pattern[at] === ":" ? square(0.25) + square(0.75) : square(0) };
    });
  }
  return [];
}

/** `signsOf` gives two strings: what to light for the figure's text, and the places to light it in. */
function display(figure, name, signsOf) {
  const element = drawing("display", '<svg><path class="unlit"/><path class="lit"/></svg>');
  const svg = element.firstChild;
  const [unlit, lit] = svg.children;
  let [size, laidOutFor, outlines] = [[0, 0], "", []];

  function draw() {
    const [signs, pattern] = signsOf(String(state[name] ?? ""));
    // In the screen's own pixels, which keeps the edges sharp at any ratio.
    const room = size.map((length) => length * devicePixelRatio);
    if (laidOutFor !== `${pattern} ${room}`) {
      laidOutFor = `${pattern} ${room}`;
      outlines = places(pattern, room);
      svg.setAttribute("viewBox", `0 0 ${room.join(" ")}`);
      unlit.setAttribute("d", outlines.flatMap(Object.values).join(""));
    }
    const shown = outlines.flatMap((place, at) => {
      if (signs[at] === " ") return [];
      return place.dots ?? [...(SEGMENTS[signs[at]] ?? "")].map((name) => place[name]);
    });
    lit.setAttribute("d", shown.join(""));
    element.dataset.signs = signs;
  }

  const stopWatching = watch([name], draw);
  const box = new ResizeObserver(([{ contentRect }]) => {
    size = [contentRect.width, contentRect.height];
    draw();
  });
  figure.before(element);
  box.observe(element);
  // The pixel ratio changes with the browser's zoom, and the stopwatch may have been hidden.
  addEventListener("resize", draw);
  document.addEventListener("saper-look", draw);
  return () => {
    stopWatching();
    box.disconnect();
    removeEventListener("resize", draw);
    document.removeEventListener("saper-look", draw);
    element.remove();
  };
}

function counterSigns(text) {
  const signs = text.startsWith("-") ? `-${text.slice(1).padStart(2, "0")}` : text.padStart(3, "0");
  return [signs, "8".repeat(signs.length)];
}

// The tens of minutes and the tenths have their places from the start, so no digit moves.
function stopwatchSigns(text) {
  const [clock, tenths] = (root.hasAttribute("data-no-stopwatch") ? "-:--" : text).split(/[.,]/);
  const whole = clock.includes(":") ? clock.padStart(5) : clock.padStart(3, "0");
  return [whole + (tenths ? `.${tenths}` : "  "), `${whole.replace(/[^:]/g, "8")}.8`];
}

function face(button) {
  const element = drawing("face", FACE);
  const draw = () => (element.dataset.mood = mood());
  const stopWatching = watch(["field", "isPressing"], draw);
  draw();
  button.prepend(element);
  return () => {
    stopWatching();
    element.remove();
  };
}

let removals = [];

function followSkin() {
  if (root.dataset.skin !== "classic") {
    for (const remove of removals.splice(0)) remove();
  } else if (!removals.length) {
    removals = [
      display(byId("mines-left"), "minesLeft", counterSigns),
      display(byId("timer"), "time", stopwatchSigns),
      face(byId("new-game")),
    ];
  }
}

document.addEventListener("saper-look", followSkin);
followSkin();
