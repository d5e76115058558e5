/** Marks what the coach wants pressed with a ring and an arrow, and what it speaks of with a ring alone. */
import { one } from "./dom.js";
import { reveal } from "./map.js";
import { thingAt } from "./picker.js";

/** Where on an element to point, as shares of its box, best first. A card's text is low down. */
const SPOTS = [0.35, 0.55, 0.7, 0.12, 0.88].flatMap((y) => [0.6, 0.8, 0.3, 0.1, 0.9].map((x) => [x, y]));
/** How far from any other thing a spot should be, best first, since a room holds figures and a finger is wide. */
const CLEARANCES = [14, 6, 0];
const ARROW_PX = 36;
const RING_PX = 5;
// A map glides and the dock changes height, so the marks are placed again this often.
const FOLLOW_MS = 100;

/** @type {HTMLElement | undefined} */
let pressed;
/** @type {HTMLElement | undefined} */
let ringed;

/**
 * @param {HTMLElement | undefined} press
 * @param {HTMLElement} [subject] what a lesson speaks of
 */
export function mark(press, subject) {
  const target = press?.closest("#coach") ? subject : press;
  if (target && target !== ringed) {
    reveal(target);
  }
  if (press !== pressed) {
    pressed?.removeAttribute("data-coached");
    pressed?.removeAttribute("aria-description");
    press?.setAttribute("data-coached", "");
    if (target === press) press?.setAttribute("aria-description", "The coach suggests this.");
    // The page moves the focus too, once it has finished with the change that led here.
    if (press && !press.matches("[data-unpick]")) setTimeout(takeFocus); // a player's own move keeps the focus
  }
  [pressed, ringed] = [press, target];
  place();
}

/** For everyone, since a screen reader's clicks pass for a mouse's. */
function takeFocus() {
  if (!document.activeElement?.matches("input, textarea")) pressed?.focus({ preventScroll: true });
}

/**
 * A point at which a click means the element, if any is in sight.
 * @param {HTMLElement} element
 */
function spotOn(element) {
  const box = element.getBoundingClientRect();
  const spots = SPOTS.map(([x, y]) => ({ x: box.left + x * box.width, y: box.top + y * box.height }));
  const hits = (/** @type {number} */ x, /** @type {number} */ y) => {
    const hit = document.elementFromPoint(x, y);
    return element === pressed && element.dataset.thing ? thingAt(hit) === element : element.contains(hit);
  };
  for (const by of CLEARANCES) {
    const spot = spots.find(
      ({ x, y }) => hits(x, y) && [-by, by].every((d) => hits(x + d, y + d) && hits(x + d, y - d)),
    );
    if (spot) return spot;
  }
}

function place() {
  const [ring, arrow, spot] = [one("#coach-ring"), one("#coach-arrow"), ringed && spotOn(ringed)];
  ring.hidden = !spot;
  arrow.hidden = !spot || ringed !== pressed;
  if (!ringed || !spot) return;
  const { left, top, right, bottom, width } = ringed.getBoundingClientRect();
  const gaps = [top, innerWidth - right, innerHeight - bottom, left];
  ring.style.inset = gaps.map((gap) => `${Math.max(gap, RING_PX)}px`).join(" ");
  // On a button the arrow keeps off the label, and on the screen.
  const edge = { x: right - Math.min(width / 2, ARROW_PX), y: Math.min(bottom - 8, innerHeight - ARROW_PX) };
  const tip = ringed.matches(".decision button") && edge.y > top ? edge : spot;
  Object.assign(arrow.style, { left: `${tip.x}px`, top: `${tip.y}px` });
}

setInterval(() => ringed && place(), FOLLOW_MS);
