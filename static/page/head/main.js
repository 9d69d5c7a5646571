// The script in the page's head: all that has to be done before the first paint.
import { fillScreen, holdLevels, host, seat, tellHost } from "../../embed/frame.js";
import { look, setLook } from "./look.js";
import "./blend.js";

// For ../from-head.js.
(window.saper ??= {}).head = { fillScreen, holdLevels, host, look, seat, setLook, tellHost };
