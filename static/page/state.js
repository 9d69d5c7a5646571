// The state of the game, as Python tells it. No script reads it back from the page.
// `ScriptState` in game/app/view/view.py says what each part means.
import { announce } from "./dom.js";

export const state = { field: "ready", isMainGame: true, isDrill: false, isFresh: true, mayTurn: true, time: "0:00", panel: "line", depth: 0 };
const watchers = [];

/** Calls `act` whenever one of the named parts has changed. Returns the way to stop that. */
export function watch(names, act) {
  const watcher = { names, act };
  watchers.push(watcher);
  return () => watchers.splice(watchers.indexOf(watcher), 1);
}

export function changeState(changes) {
  const changed = Object.keys(changes).filter((name) => changes[name] !== state[name]);
  Object.assign(state, changes);
  for (const { names, act } of [...watchers]) {
    if (names.some((name) => changed.includes(name))) act();
  }
  // For the loader, which is bundled apart.
  if (changed.includes("field")) announce("saper-field");
}

export const setState = (json) => changeState(JSON.parse(json));
