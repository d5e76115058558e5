/** Swaps parts of the page, keeping focus and scroll, and sliding the pieces that moved. */
import { all, maybe, stillness } from "./dom.js";
import { adoptMaps, holdMaps, inSight, viewAt } from "./map.js";
import { patch } from "./patch.js";

const NAMING = ["data-thing", "data-about", "data-map", "data-zoom", "data-as", "value", "href"];

/**
 * @param {Record<string, string>} regions HTML by element id
 * @param {number} ms how long a slide may take
 * @param {() => void} [meanwhile] makes other changes, before the page is laid out
 */
export function swap(regions, ms, meanwhile) {
  const animated = ms > 0 && !stillness.matches;
  const before = animated ? pieces() : new Map();
  const focused = selectorOf(document.activeElement);
  const folds = all("details[id]").map((fold) => ({ id: fold.id, open: fold.hasAttribute("open") }));
  holdMaps();
  // Every read comes before every write, or each region would lay the page out again.
  const changes = Object.entries(regions).flatMap(([id, html]) => {
    const region = document.getElementById(id);
    return region ? [{ region, html, left: region.scrollLeft, top: region.scrollTop }] : [];
  });
  for (const { region, html } of changes) {
    if (region.matches("#board > *")) patch(region, html);
    else region.innerHTML = html;
  }
  document.dispatchEvent(new CustomEvent("lair:restyle")); // pieces are measured below, before any observer runs
  meanwhile?.();
  for (const { region, left, top } of changes) if (left || top) region.scrollTo(left, top);
  for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
  adoptMaps();
  if (focused && document.activeElement === document.body) maybe(focused)?.focus({ preventScroll: true });
  if (animated) slide(before, Math.min(ms, 450));
}

/**
 * Names an element well enough to find its replacement.
 * @param {Element | null} element
 */
function selectorOf(element) {
  if (!element || element.matches("body, .decision :is(button, .prompt):not([data-as])")) return ""; // the next question is not this one
  if (element.id) return `#${CSS.escape(element.id)}`;
  const name = NAMING.find((name) => element.getAttribute(name));
  if (name) return `[${name}="${CSS.escape(element.getAttribute(name) ?? "")}"]`;
  const marker = element.getAttributeNames().find((name) => name.startsWith("data-"));
  const parent = element.parentElement?.closest("[id]");
  return parent ? `#${CSS.escape(parent.id)} ${element.localName}${marker ? `[${marker}]` : ""}` : "";
}

/** @typedef {{element: HTMLElement, box: DOMRect, picture: DOMRect | undefined}} Piece */

/** @param {HTMLElement} piece */
const pictureOf = (piece) => (inSight(piece) ? piece.querySelector("img")?.getBoundingClientRect() : undefined);

/**
 * How many pixels of the screen one of an element's own takes.
 * @param {Element} element
 */
function scaleOf(element) {
  const parent = element.parentElement;
  return (parent instanceof SVGGraphicsElement ? parent.getScreenCTM()?.a : viewAt(element)?.scale) ?? 1;
}

/** @returns {Map<string | undefined, Piece>} */
function pieces() {
  return new Map(
    all("[data-piece]").map((element) => [
      element.dataset.piece,
      { element, box: element.getBoundingClientRect(), picture: pictureOf(element) },
    ]),
  );
}

/**
 * @param {Map<string | undefined, Piece>} before
 * @param {number} duration
 */
function slide(before, duration) {
  const after = pieces();
  for (const [name, { element, box }] of after) {
    const from = before.get(name)?.box;
    if (!from) {
      element.animate({ opacity: [0, 1] }, duration);
      element.animate({ translate: ["-24px 0", "0 0"] }, { duration, composite: "add" });
      continue;
    }
    const [x, y] = [from.left - box.left, from.bottom - box.bottom];
    if (Math.abs(x) + Math.abs(y) > 2) {
      const scale = scaleOf(element);
      const translate = [`${x / scale}px ${y / scale}px`, "0 0"];
      element.animate({ translate }, { duration, easing: "ease-in-out", composite: "add" });
      element.animate({ zIndex: [9, 9] }, duration);
    }
  }
  for (const [name, piece] of before) {
    if (!after.has(name)) fade(piece, duration * 2);
  }
}

/**
 * Lets the picture of a piece that has left the table drift away.
 * @param {Piece} piece
 * @param {number} duration
 */
function fade({ element, picture }, duration) {
  const ghost = element.querySelector("img");
  if (!ghost || !picture) return;
  ghost.className = "departing";
  Object.assign(ghost.style, {
    left: `${picture.left}px`,
    top: `${picture.top}px`,
    width: `${picture.width}px`,
    height: `${picture.height}px`,
  });
  document.body.append(ghost);
  ghost.animate({ opacity: [0.9, 0], translate: ["0 0", "0 -36px"] }, duration).onfinish = () => ghost.remove();
}
