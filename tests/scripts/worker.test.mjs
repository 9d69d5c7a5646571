// static/app/sw.js with a stand-in for the browser. The rest of it is for the browser tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SCOPE = "https://example.test/saper/";

test("a navigation, and no other request, keeps the worker busy until a timer ends", async () => {
  const [listeners, timers, work] = [{}, [], []];
  runInNewContext(readFileSync(new URL("../../static/app/sw.js", import.meta.url), "utf8"), {
    URL,
    FILES: {},
    location: { href: `${SCOPE}sw.js` },
    self: { addEventListener: (kind, listener) => (listeners[kind] = listener) },
    setTimeout: (done) => timers.push(done),
  });
  for (const mode of ["navigate", "no-cors"]) {
    listeners.fetch({ request: { method: "GET", url: SCOPE, mode }, waitUntil: (promise) => work.push(promise) });
  }
  const state = () => Promise.race([work[0].then(() => "free"), new Promise((done) => setImmediate(done, "busy"))]);
  assert.deepEqual([work.length, await state()], [1, "busy"]);
  timers[0]();
  assert.equal(await state(), "free");
});
