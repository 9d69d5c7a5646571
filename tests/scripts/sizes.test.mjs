// How static/page/sizes.js shares a window out. That the page then looks so is for the browser tests.
import assert from "node:assert/strict";
import { test } from "node:test";

import { shareOut } from "../../static/page/sizes.js";

const [BEGINNER, INTERMEDIATE, EXPERT] = [[9, 9], [16, 16], [30, 16]];
const PHONES = [[320, 520], [360, 640], [390, 664]];
const DESKTOPS = [[768, 950], [1280, 620], [1366, 657], [1920, 950], [2560, 1440]];
const USUAL = { rem: 16, choice: "auto", upright: true, zoom: 1, zoomSteps: [], hosted: false, scrollbar: 0 };

const shared = ([width, height], [columns, rows], more) => shareOut({ ...USUAL, width, height, columns, rows, ...more });

test("the layout follows the window, in the size of its text", () => {
  const layouts = [[599, 700], [600, 700], [900, 431], [900, 432], [300, 400]].map((size) => shared(size, BEGINNER).layout);
  assert.deepEqual(layouts, ["narrow", "wide", "low", "wide", "narrow"]);
  assert.equal(shared([700, 900], BEGINNER, { rem: 24 }).layout, "narrow");
});

test("on a desktop expert is whole, in whole pixels, and grows with the window", () => {
  const cells = DESKTOPS.map((size) => {
    const { cell, turned, lengths } = shared(size, EXPERT);
    const [across, down] = turned ? [16, 30] : EXPERT;
    assert.ok(Number.isInteger(cell) && cell >= 18, `${size}`);
    assert.ok(across * cell <= size[0] - lengths.side - 3 * lengths.gap, `${size}`);
    assert.ok(down * cell <= size[1] - lengths.bar, `${size}`);
    return cell;
  });
  assert.ok(cells.at(-1) > cells[1]);
});

test("one column leaves expert large cells, and all the rest of the window to zoom in", () => {
  assert.ok(shared([1366, 657], EXPERT).cell >= 34);
  assert.ok(shared([1920, 950], EXPERT, { rem: 18 }).cell >= 50);
  assert.equal(shared([1366, 657], EXPERT, { zoom: 1.2 }).lengths.lead, 0);
});

test("on an upright phone two levels are whole, and expert turns and scrolls only down", () => {
  for (const size of PHONES) {
    const fits = (level) => {
      const { cell, turned, lengths } = shared(size, level);
      const [across, down] = turned ? level.slice().reverse() : level;
      return [across * cell <= size[0], down * cell <= size[1] - lengths.bar - lengths.tools];
    };
    assert.deepEqual([BEGINNER, INTERMEDIATE, EXPERT].map(fits), [[true, true], [true, true], [true, false]], `${size}`);
    assert.deepEqual([true, false].map((upright) => shared(size, EXPERT, { upright }).turned), [true, false]);
  }
});

test("small is never above the automatic size, and large always is", () => {
  for (const size of [...PHONES, ...DESKTOPS]) {
    for (const level of [BEGINNER, EXPERT]) {
      const [fit, small, auto, large] = ["fit", "small", "auto", "large"].map((choice) => shared(size, level, { choice }).cell);
      assert.ok(fit <= auto && small <= auto && auto < large, `${size} ${level}`);
    }
  }
});

test("zooming stops at the whole field, and at 72 pixels", () => {
  const cells = [0.1, 1, 2, 10].map((zoom) => shared([360, 640], INTERMEDIATE, { zoom }).cell);
  assert.deepEqual(cells, [22, 22, 44, 72]);
});

test("zooming the browser in never leaves a cell smaller on the screen than it began", () => {
  const zoomSteps = [];
  const unzoomed = shared([1366, 657], EXPERT).cell;
  for (const ratio of [1, 1.1, 1.25, 1.5, 2, 3]) {
    zoomSteps.push({ ratio, rem: 16 });
    const size = [1366, 657].map((length) => Math.floor(length / ratio));
    const onScreen = ratio * shared(size, EXPERT, { zoomSteps }).cell;
    assert.ok(onScreen >= unzoomed, `at ${ratio}`);
  }
});

test("in a host page a small field takes only the height that it needs", () => {
  for (const size of [[360, 900], [1200, 900]]) {
    assert.ok(shared(size, BEGINNER, { hosted: true }).lengths.height < 700);
    assert.equal(shared(size, BEGINNER).lengths.height, 900);
  }
});

test("a drill stands large in the middle of a desktop", () => {
  for (const size of DESKTOPS.slice(1)) {
    for (const field of [[5, 5], [6, 4], [6, 6]]) {
      const { cell, lengths } = shared(size, field, { drill: true });
      const { lead, side, gap, bar, offset, rim } = lengths;
      const middle = lead + side + 2 * gap + (field[0] * cell) / 2 + rim;
      assert.ok(cell >= 1.5 * shared(size, field).cell, `${size}`);
      assert.ok(Math.abs(middle - size[0] / 2) < cell, `${size} ${field}`);
      assert.ok(Math.abs(2 * offset + lengths.field - (size[1] - bar - gap)) < cell / 2, `${size}`);
    }
  }
  for (const size of PHONES) assert.deepEqual(shared(size, [6, 6], { drill: true }), shared(size, [6, 6]));
});
