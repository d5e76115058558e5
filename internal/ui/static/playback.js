/** Plays the frames of other players' moves one beat at a time. */
import { maybe, one } from "./dom.js";
import { reveal } from "./map.js";
import { swap } from "./regions.js";
import { hear } from "./spoken.js";

/**
 * @typedef {object} Frame
 * @property {Record<string, string>} regions the HTML that changed, by element id
 * @property {string} [log] HTML for the end of the log
 * @property {boolean} [new_log] whether log replaces what is there
 * @property {string} [caption]
 * @property {number} [ms] how long to stay on it, at the normal pace
 */

/** @type {Record<string, number>} */
const PACES = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

// A long run of beats is hurried, all but its last few.
const UNHURRIED = 20;
const MOST_HASTE = 0.3;
// Bots that play alone outrun any pace.
const FURTHEST_BEHIND = 200;
const LOG_LINES = 600;

/** @type {Frame[]} */
const queue = [];
let timer = 0;
let onRest = () => {};

/** @param {() => void} listener called whenever the page has caught up */
export function whenAtRest(listener) {
  onRest = listener;
}

export function pace() {
  const chosen = localStorage.getItem("pace");
  return chosen && chosen in PACES ? chosen : "normal";
}

/** @param {string} chosen */
export function setPace(chosen) {
  localStorage.setItem("pace", chosen);
}

/** @param {Frame[]} frames */
export function enqueue(frames) {
  queue.push(...frames);
  if (queue.length > FURTHEST_BEHIND) skip();
  else if (!timer) advance();
}

/** Jumps to the present. */
export function skip() {
  clearTimeout(timer);
  /** @type {Record<string, string>} */
  const regions = {};
  for (const frame of queue.splice(0)) {
    Object.assign(regions, frame.regions);
    extendLog(frame);
  }
  swap(regions, 0);
  rest();
}

function advance() {
  const speed = PACES[pace()];
  if (speed === 0) return skip();
  for (let frame = queue.shift(); frame; frame = queue.shift()) {
    const ms = (frame.ms ?? 0) * speed * Math.max(MOST_HASTE, Math.min(1, UNHURRIED / (queue.length + 1)));
    if (ms > 0) {
      document.body.classList.add("in-playback");
      one("#caption").textContent = frame.caption ?? "";
    }
    swap(frame.regions, ms || 300);
    extendLog(frame);
    if (ms > 0) {
      reveal(maybe("#board [data-spotlight]"), "smooth");
      timer = setTimeout(advance, ms);
      return;
    }
  }
  rest();
}

function rest() {
  timer = 0;
  document.body.classList.remove("in-playback");
  onRest();
}

/** @param {Frame} frame */
function extendLog(frame) {
  const log = one("#log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  if (frame.new_log) log.replaceChildren();
  if (frame.log) log.insertAdjacentHTML("beforeend", frame.log);
  if (frame.log && !frame.new_log) hear(frame.log);
  while (following && log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
  if (following || frame.new_log) log.scrollTop = log.scrollHeight;
}
