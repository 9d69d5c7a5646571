// The script at the end of the page. The build joins it with all that it imports.
import * as forPython from "./for-python.js";
import { awaitsNextMove } from "./presses.js";
import "./classic.js";
import "./dialogs.js";
import "./zoom.js";

// As a prototype and not a copy, so that `saper.cells` is always today's field.
Object.setPrototypeOf(window.saper, forPython);
// The browser tests wait on this, as a player looks up before pressing a button of the result.
window.saper.awaitsNextMove = awaitsNextMove;
