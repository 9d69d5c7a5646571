// The modern skin's face, on the button of a new game. The classic skin draws its own, in the same moods.
import { byId } from "./dom.js";
import { state, watch } from "./state.js";

const EYES = '<path stroke-width="3.2" d="M14.5 22v1M25.5 22v1"/>';
const MOODS = {
  calm: `${EYES}<path d="M15 28.5q5 4.5 10 0"/>`,
  tense: '<path stroke-width="4" d="M14.5 22v.6M25.5 22v.6"/><ellipse cx="20" cy="30" rx="2.2" ry="2.6"/>',
  won: '<path d="M11.5 23.5q3-4 6 0m5 0q3-4 6 0"/><path fill="#fff" d="M13.5 27.5h13c-1 7.5-12 7.5-13 0z"/>',
  lost: '<path d="m12.5 20.5 4 4m0-4-4 4m11-4 4 4m0-4-4 4M15.5 31.5q4.5-4 9 0"/>',
  unlucky: '<path stroke-width="3.2" d="M14.5 22v1"/><path d="M23 23h5.5M15.5 30.5q5 1 9.5-2"/>',
  paused: '<path d="M11.5 22q3 3 6 0m5 0q3 3 6 0M18 30h4"/>',
};
// A bobble hat, which the style sheet lifts and knocks askew.
const MASCOT = `<svg class="icon mascot" viewBox="0 0 40 40" aria-hidden="true">
  <circle class="head" cx="20" cy="23" r="15"/><g></g>
  <g class="hat"><circle class="wool" cx="20" cy="3.5" r="3"/><path d="M6.5 15C8 1.5 32 1.5 33.5 15z"/>
    <rect class="wool" x="4.5" y="12" width="31" height="5" rx="2.5"/></g></svg>`;

export const mood = () =>
  ["won", "lost", "paused"].includes(state.field) ? state.field : state.isPressing ? "tense" : "calm";

byId("new-game").insertAdjacentHTML("afterbegin", MASCOT);
const mascot = byId("new-game").firstChild;

function draw() {
  const name = mood() === "lost" && state.verdict === "forced-guess" ? "unlucky" : mood();
  mascot.dataset.mood = name;
  mascot.querySelector("g").innerHTML = MOODS[name];
}

watch(["field", "isPressing", "verdict"], draw);
draw();
