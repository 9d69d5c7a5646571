// Which field to paint before Python runs. Python stores that beside each pointer to a game, so
// only the address is read here. tests/unit/app/session/test_foresight.py holds the two together.
import { stored } from "./storage.js";

const linkedSize = (code, levels) => {
  const half = code.length >> 1;
  const short = code.length === 1 && Object.values(levels)[code - 1];
  return short || [Number(code.slice(0, half)), Number(code.slice(half)), 0];
};

/** `coming` is "link" or "saved" if the field will not be a fresh one, and so takes no click. */
export function foresee({ search, hash, returning, seat }, { levels, custom, day, maxSide }) {
  const isSide = (side) => side > 0 && side <= maxSide;
  const isSize = (size) => Array.isArray(size) && size.length === 3 && size.every(Number.isInteger) && size.slice(0, 2).every(isSide);
  const isLevel = (name) => Object.keys(levels).includes(name);
  const field = (coming, level, size) => ({ coming, level, size: isSize(size) ? size : levels.beginner });

  const link = [hash, search].find((part) => /[#?&;][bm]=/.test(part));
  if (link) return field("link", "", linkedSize(/[#?&;]b=(\d+)/.exec(link)?.[1] ?? "", levels));

  const drawn = /[#?&;]position=(\d+)x(\d+)/.exec(hash + search);
  if (drawn) return field("link", "", [Number(drawn[1]), Number(drawn[2]), 0]);

  const own = returning ? stored(`seat:${seat}`, "sessionStorage") : null;
  const date = /[#?&;]day=(today|\d{4}-\d\d-\d\d)/.exec(search + hash)?.[1];
  const wasLeft = own && !own.link && own["overruled-day"] === date && !/[?&]anew=/.test(search);
  if (date && !wasLeft) return field("link", "day", day);

  const given = /[?&;]level=([a-z]+)/.exec(search)?.[1];
  const asked = isLevel(given) && given !== own?.["overruled-level"] ? given : null;
  let pointer = own?.link ? own.before : own;
  if (!pointer) {
    pointer = stored("last");
    const anothers = pointer?.seat !== seat && pointer?.field?.[0] !== asked;
    if (asked && seat !== "top" && anothers) pointer = null;
  }
  if (pointer && pointer.field !== null) {
    const [level, ...size] = Array.isArray(pointer.field) ? pointer.field : [];
    return field("saved", asked ?? level, size);
  }

  const scene = returning && stored(`scene:${seat}`, "sessionStorage");
  const coming = (scene?.levels || scene?.name) && !scene.link ? "saved" : "";
  const chosen = asked ?? stored("setting:level")?.value;
  if (chosen !== "custom") {
    const level = isLevel(chosen) ? chosen : "beginner";
    return field(coming, level, levels[level]);
  }
  const size = stored("setting:custom")?.value;
  return field(coming, "custom", isSize(size) ? size : custom);
}
