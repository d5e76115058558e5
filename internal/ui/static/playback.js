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
 * @property {boolean} [more] whether the rest of its update is still on its way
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
let more = false;
let skipping = false;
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
  more = frames.at(-1)?.more ?? false;
  if (skipping || queue.length > FURTHEST_BEHIND) skip();
  else if (!timer) advance();
}

/** Whether only the start of an update has come. */
export const isPartial = () => more;

/** Jumps to the present, once all of it has come. */
export function skip() {
  skipping = more;
  if (more) return;
  clearTimeout(timer);
  show(queue.splice(0), 0, () => document.body.classList.remove("in-playback"));
  rest();
}

/** Shows the frames up to the next that is worth a pause. */
function advance() {
  const speed = PACES[pace()];
  if (speed === 0) return skip();
  const frames = queue.splice(0, queue.findIndex((frame) => frame.ms) + 1 || queue.length);
  const last = frames.at(-1);
  const ms = (last?.ms ?? 0) * speed * Math.max(MOST_HASTE, Math.min(1, UNHURRIED / (queue.length + 1)));
  show(frames, ms || 300, () => {
    document.body.classList.toggle("in-playback", ms > 0);
    if (ms > 0) one("#caption").textContent = last?.caption ?? "";
  });
  if (ms === 0) return rest();
  reveal(maybe("#board [data-spotlight]"), "smooth");
  timer = setTimeout(advance, ms);
}

function rest() {
  timer = 0;
  onRest();
}

/**
 * Shows where some frames lead, laying the page out once.
 * @param {Frame[]} frames
 * @param {number} ms how long a slide may take
 * @param {() => void} meanwhile
 */
function show(frames, ms, meanwhile) {
  const log = one("#log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60 || frames.some((frame) => frame.new_log);
  swap(Object.assign({}, ...frames.map((frame) => frame.regions)), ms, () => {
    frames.forEach(extendLog);
    while (following && log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
    meanwhile();
  });
  if (following) log.scrollTop = log.scrollHeight;
}

/** @param {Frame} frame */
function extendLog(frame) {
  const log = one("#log");
  if (frame.new_log) log.replaceChildren();
  if (frame.log) log.insertAdjacentHTML("beforeend", frame.log);
  if (frame.log && !frame.new_log) hear(frame.log);
}
