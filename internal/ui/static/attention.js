/** Keeps what the player needs next in view and under the keyboard. */
import { all, maybe, one } from "./dom.js";
import { inSight, reveal, viewAt } from "./map.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {string} selector */
const shown = (selector) => all(selector).filter((element) => element.getClientRects().length > 0);

/** What can be picked, the cards first. */
const offered = () => [...shown(".dock .can-pick"), ...shown("#board .can-pick")];

/** Where the play is. On a map much may glow at once, so its spotlight comes first. */
function play() {
  const board = one("#board").getBoundingClientRect();
  const things = shown("#board .can-pick");
  const inView = things.findLast((thing) => {
    const { top, bottom } = thing.getBoundingClientRect();
    return top >= board.top && bottom <= board.bottom;
  });
  const spotlight = maybe("#board [data-spotlight]");
  const glowing = spotlight?.matches(".can-pick") ? spotlight : (inView ?? things.at(-1));
  return all("#board .picked").at(-1) ?? (viewAt(glowing) ? (spotlight ?? glowing) : (glowing ?? spotlight));
}

/** Scrolls a board that does not fit, and its maps, to where the play is. */
export function showBoard() {
  reveal(play());
}

/** As showBoard, but leaves maps where the player has put them. */
export function keepBoard() {
  if (!viewAt(play())) showBoard();
}

/** After a pick, moves a map only if nothing that can be picked next is in sight. */
export function showPick() {
  keepBoard();
  const targets = shown("#board [data-map] .can-pick");
  if (!targets.some((target) => inSight(target))) reveal(targets[0]);
}

/** Scrolls the hand to a card that can be played, unless one is in view. */
export function showHand() {
  const pressing = all("#hand .pressing");
  const cards = pressing.length > 0 ? pressing : all("#hand .can-pick");
  const hand = one("#hand").getBoundingClientRect();
  const boxes = cards.map((card) => card.getBoundingClientRect());
  if (boxes.some(({ left, right }) => left >= hand.left && right <= hand.right)) return;
  cards[0]?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** Moves the focus on after a pick: to the button that confirms it, or to a target. */
export function focusNext() {
  if (maybe(".picked")) (maybe(".chosen [data-option]:not([hidden])") ?? offered().at(0))?.focus();
}

/**
 * Lets the arrow keys go round the things that can be picked.
 * @param {KeyboardEvent} event
 */
export function stepFocus(event) {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || document.activeElement?.matches("#log, [data-map]")) return;
  const things = offered();
  if (things.length === 0) return;
  event.preventDefault();
  const at = things.findIndex((thing) => thing.matches(":focus"));
  things.at(at < 0 ? Math.min(step, 0) : (at + step) % things.length)?.focus();
}
