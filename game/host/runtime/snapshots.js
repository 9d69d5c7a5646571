// Takes the place of Pyodide's own snapshots, which copy the whole memory though half is unused.
// javascript.py puts this file inside Emscripten's function, whose variables these are:
/* global API, HEAPU8, ___stack_low, ___heap_base, _sbrk, _emscripten_resize_heap */

// Memory is the C globals, the stack (idle between calls), the heap up to sbrk(0), and spare room.
// A snapshot is the globals, the heap, a JSON of what Python holds in JavaScript, and its length.
API.makeSnapshot = () => {
  const state = new TextEncoder().encode(JSON.stringify(API.serializeHiwireState()));
  const pieces = [
    HEAPU8.subarray(0, ___stack_low),
    HEAPU8.subarray(___heap_base, _sbrk(0)),
    state,
    new Uint8Array(Uint32Array.of(state.length).buffer),
  ];
  const snapshot = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    snapshot.set(piece, offset);
    offset += piece.length;
  }
  return snapshot;
};

// The JSON is last, so that a snapshot that was cut short fails here.
API.restoreSnapshot = (snapshot) => {
  const stateEnd = snapshot.length - 4;
  const stateStart = stateEnd - new Uint32Array(snapshot.slice(stateEnd).buffer)[0];
  const state = JSON.parse(new TextDecoder().decode(snapshot.subarray(stateStart, stateEnd)));
  const heap = snapshot.subarray(___stack_low, stateStart);
  const heapEnd = ___heap_base + heap.length;
  if (heapEnd > HEAPU8.length) _emscripten_resize_heap(heapEnd);
  HEAPU8.set(snapshot.subarray(0, ___stack_low));
  HEAPU8.set(heap, ___heap_base);
  return state;
};

// What Python holds after a stock start, less the event loop's four objects: patches/late_imports.py
// does not start that.
API.getExpectedKeys = () => [null, API.config.jsglobals, API.public_api];
