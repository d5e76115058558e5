/** Points at the map or a thing on the table, and shows where others point. */
import { announce, showChat, speak } from "./chat.js";
import { all, maybe, on, one } from "./dom.js";
import { reveal } from "./map.js";

/**
 * @typedef {object} Target something on the table, by any name that another page may know it by
 * @property {string} [thing]
 * @property {string} [piece]
 * @property {string} [about]
 * @property {number} [nth] which of those with that about
 * @property {number[]} [map] a place, as shares of the map's width and height
 */

const POINTABLE = "[data-thing], [data-piece], [data-about]";
const MAP = "#board [data-map] > :first-child";
const SHOWN_MS = 4000;
const DRAG_PX = 6;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const aiming = () => document.body.classList.contains("aiming");
const visible = (/** @type {Element} */ element) => element.getClientRects().length > 0;

/**
 * @param {string} attribute
 * @param {string | undefined} name
 */
const named = (attribute, name) => (name ? all(`#board [data-${attribute}="${CSS.escape(name)}"]`) : []);

/** @param {Element} element */
function middleOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** @param {HTMLElement | null | undefined} element */
function nameOf(element) {
  if (!element) return "the table";
  const label = element.ariaLabel || element.querySelector(":scope > .said")?.textContent;
  const text = [...element.childNodes].map((node) => node.textContent).join(" ");
  const [firstSentence] = (element.dataset.title || label || element.title || text).trim().split(/[.:]\s/);
  return firstSentence.slice(0, 60) || "the table";
}

/** @param {boolean} begun */
function aim(begun) {
  document.body.classList.toggle("aiming", begun);
  one("#point").ariaPressed = String(begun);
  maybe(".aimed")?.classList.remove("aimed");
  announce(begun ? "Click or tap something on the table, or choose it with the arrow keys and Enter." : "");
  if (begun && matchMedia("(max-width: 1000px)").matches) showChat(false); // it lies over the board
}

/**
 * @param {Element} under
 * @param {{x: number, y: number}} at
 */
function point(under, at) {
  const element = /** @type {HTMLElement | null} */ (under.closest(POINTABLE));
  const map = under.closest(MAP)?.getBoundingClientRect();
  if (!element && !map) return announce("Point at the map, a card or a piece.");
  const { thing, piece, about } = element?.dataset ?? {};
  const share = (/** @type {number} */ part) => Math.min(Math.max(part, 0), 1);
  aim(false);
  speak("points", {
    thing,
    piece,
    about,
    nth: element && about ? named("about", about).indexOf(element) : undefined,
    map: map && [share((at.x - map.left) / map.width), share((at.y - map.top) / map.height)],
  });
}

/** @param {Target} target */
function find({ thing, piece, about, nth }) {
  const like = named("about", about);
  return [...named("piece", piece), ...named("thing", thing), like[nth ?? 0] ?? like[0]].find((e) => e && visible(e));
}

/**
 * Where a target is on the screen. It is looked up afresh, since the board may be redrawn or panned.
 * @param {Target} target
 */
function locate(target) {
  const [map, element] = [maybe(MAP)?.getBoundingClientRect(), find(target)];
  if (map && target.map) return { x: map.left + target.map[0] * map.width, y: map.top + target.map[1] * map.height };
  return element && middleOf(element);
}

/** @param {Target & {name: string}} target */
function show(target) {
  const element = find(target);
  announce(`${target.name} points at ${element || !target.map ? nameOf(element) : "the map"}.`);
  if (!maybe(".picked:not(.given)")) reveal(element); // a half-made move keeps its view
  const marker = document.createElement("div");
  marker.className = "pointer";
  marker.ariaHidden = "true";
  marker.dataset.name = target.name;
  document.body.append(marker);
  setTimeout(() => marker.remove(), SHOWN_MS);
  const follow = () => {
    const [at, board] = [locate(target), one("#board").getBoundingClientRect()];
    marker.hidden = !at;
    if (at) {
      marker.style.left = `${Math.min(Math.max(at.x, board.left), board.right)}px`;
      marker.style.top = `${Math.min(Math.max(at.y, board.top), board.bottom)}px`;
    }
    if (marker.isConnected) requestAnimationFrame(follow);
  };
  follow();
}

/** @param {number} step */
function stepAim(step) {
  const things = all(POINTABLE, one("#board")).filter(visible);
  const at = things.findIndex((thing) => thing.matches(".aimed"));
  const next = things.at(at < 0 ? Math.min(step, 0) : (at + step) % things.length);
  things[at]?.classList.remove("aimed");
  next?.classList.add("aimed");
  reveal(next);
  announce(nameOf(next));
}

let pressed = { x: 0, y: 0 };

/** @param {MouseEvent} event */
function click(event) {
  const { target, clientX: x, clientY: y } = event;
  if (!(aiming() || event.altKey) || !(target instanceof Element)) return;
  if (!target.closest("#board") || target.closest("[data-zoom], summary")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.detail === 0) point(target, middleOf(target));
  else if (Math.hypot(x - pressed.x, y - pressed.y) < 2 * DRAG_PX) point(target, { x, y });
}

/** @param {KeyboardEvent} event */
function key(event) {
  if (!aiming() || maybe("dialog[open], #chat :focus")) return;
  const chosen = maybe(".aimed") ?? maybe(`#board :is(${POINTABLE}):focus`);
  if (event.key === "Escape") aim(false);
  else if (STEPS[event.key]) stepAim(STEPS[event.key]);
  else if (chosen && (event.key === "Enter" || event.key === " ")) point(chosen, middleOf(chosen));
  else return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

document.addEventListener("lair:point", (event) => show(/** @type {CustomEvent} */ (event).detail));

if (maybe("#point")) {
  on("click", "#point", () => aim(!aiming()));
  addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    pressed = { x, y };
  });
  addEventListener("click", click, { capture: true });
  addEventListener("keydown", key, { capture: true });
}
