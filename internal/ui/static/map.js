/**
 * Pans and zooms maps. A viewport scrolls natively over its scaled map, so touch,
 * trackpads and arrow keys pan as they do anywhere, and pass on to the page at its edge.
 */
import { all, stillness } from "./dom.js";

/**
 * @typedef {object} View how one map is shown; it outlives the elements that show it
 * @property {HTMLElement} viewport
 * @property {string} name the value of data-map
 * @property {number} scale
 * @property {boolean} zoomed whether the player chose the scale
 * @property {Size} room the viewport's size when the map was last placed in it
 * @property {Size} size the map's own
 * @property {[number, number]} scroll
 * @typedef {{width: number, height: number}} Size
 * @typedef {{x: number, y: number}} Point
 */

const CLOSEST = 4;
const CONTROLS = `<div class="map-frame"><div class="map-controls">
<button data-zoom="+" aria-label="Zoom in" title="Zoom in (+)">+</button>
<button data-zoom="-" aria-label="Zoom out" title="Zoom out (−)">−</button>
<button data-zoom="0" aria-label="Fit the map" title="Fit the map (0)">▣</button></div></div>`;

/** @type {Map<string, View>} by the id of the region that holds the map, and its place there */
const views = new Map();
const resizes = new ResizeObserver(() => requestAnimationFrame(() => fitMaps(0.2)));

/** @param {View} view */
const mapOf = (view) => /** @type {HTMLElement} */ (view.viewport.firstElementChild);

/** @param {HTMLElement} viewport */
const roomIn = (viewport) => ({ width: viewport.clientWidth, height: viewport.clientHeight });

/** @param {EventTarget | null | undefined} target */
export function viewAt(target) {
  const viewport = target instanceof Element ? target.closest("[data-map]") : null;
  return [...views.values()].find((view) => view.viewport === viewport);
}

/** Notes where each map is, before its region is swapped. */
export function holdMaps() {
  for (const view of views.values()) {
    if (view.viewport.clientWidth) view.scroll = [view.viewport.scrollLeft, view.viewport.scrollTop];
  }
}

/** Takes charge of new viewports, showing each as the one that it replaces was. */
export function adoptMaps() {
  for (const viewport of all("[data-map]")) {
    const region = viewport.closest("#board > *, #hand, #tray");
    if (!region || !viewport.firstElementChild || viewAt(viewport)) continue;
    const key = `${region.id} ${[...region.querySelectorAll("[data-map]")].indexOf(viewport)}`;
    const [old, name, none] = [views.get(key), viewport.dataset.map ?? "", { width: 0, height: 0 }];
    if (old) resizes.unobserve(old.viewport);
    /** @type {View} */
    const view =
      old?.name === name ? old : { viewport, name, scale: 1, zoomed: false, room: none, size: none, scroll: [0, 0] };
    view.viewport = viewport;
    views.set(key, view);
    viewport.tabIndex = 0;
    viewport.ariaLabel ??= "Map. Arrow keys pan it, and plus and minus zoom.";
    viewport.insertAdjacentHTML("beforeend", CONTROLS);
    place(view);
    viewport.scrollTo(...view.scroll);
    resizes.observe(viewport);
  }
  fitMaps(0.2);
}

/**
 * Fits each map whose room or size has changed. The dock grows and shrinks all the
 * time, and a map that followed it would not hold still under the pointer.
 * @param {number} slack the share of its height that a viewport may lose unheeded
 */
export function fitMaps(slack) {
  for (const view of views.values()) {
    const [room, box] = [roomIn(view.viewport), mapOf(view).getBoundingClientRect()];
    if (!room.width || !box.width) continue;
    const size = { width: box.width / view.scale, height: box.height / view.scale };
    const resized = Math.abs(size.width - view.size.width) + Math.abs(size.height - view.size.height) > 2;
    const height = room.height / view.room.height;
    if (!resized && room.width === view.room.width && height >= 1 - slack && height < 1.3) continue;
    const first = view.size.width === 0;
    view.size = size;
    if (first) {
      fit(view);
    } else {
      show(view, view.zoomed ? view.scale : fitting(view), middleOf(view.viewport));
    }
  }
}

/** @param {View} view */
function whole({ viewport, size }) {
  return Math.min((viewport.clientWidth - 1) / size.width, (viewport.clientHeight - 1) / size.height);
}

/** @param {View} view */
function fitting(view) {
  const style = getComputedStyle(view.viewport);
  const [least, most] = ["--map-least", "--map-most"].map((name) => Number(style.getPropertyValue(name)));
  return Math.max(least, Math.min(whole(view), most));
}

/** @param {View} view */
export function fit(view) {
  view.zoomed = false;
  show(view, fitting(view), middleOf(view.viewport));
  centre(view, view.viewport.querySelector("[data-spotlight]") ?? mapOf(view), "instant");
}

/**
 * Scales a map about a point of the screen, from the whole of it to a close look.
 * @param {View} view
 * @param {number} factor
 * @param {Point} [about]
 * @returns {boolean} whether it could
 */
export function zoom(view, factor, about = middleOf(view.viewport)) {
  const fitted = fitting(view);
  const scale = Math.max(Math.min(whole(view), fitted), Math.min(view.scale * factor, Math.max(CLOSEST, fitted)));
  if (Math.abs(scale - view.scale) < 1e-4 || scale > view.scale !== factor > 1) return false;
  view.zoomed = scale !== fitted;
  show(view, scale, about);
  return true;
}

/**
 * @param {View} view
 * @param {number} scale
 * @param {Point} about what lies here stays here, as far as the map's edges allow
 */
function show(view, scale, about) {
  const before = mapOf(view).getBoundingClientRect();
  const growth = scale / view.scale;
  view.scale = scale;
  view.room = roomIn(view.viewport);
  place(view);
  const after = mapOf(view).getBoundingClientRect();
  view.viewport.scrollBy(
    after.left + (about.x - before.left) * growth - about.x,
    after.top + (about.y - before.top) * growth - about.y,
  );
}

/** @param {View} view */
function place(view) {
  const { room, size, scale } = view;
  const [width, height] = [size.width * scale, size.height * scale];
  const [x, y] = [Math.max(0, (room.width - width) >> 1), Math.max(0, (room.height - height) >> 1)];
  mapOf(view).style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  view.viewport.style.setProperty("--map-scale", String(scale));
  const extent = /** @type {HTMLElement} */ (view.viewport.lastElementChild);
  Object.assign(extent.style, { width: `${x + width}px`, height: `${y + height}px` });
  view.viewport.classList.toggle("pannable", width > room.width || height > room.height);
}

/** @param {Element} element */
function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {View} view
 * @param {Element} element
 * @param {ScrollBehavior} behavior
 */
function centre({ viewport }, element, behavior) {
  const [from, to] = [middleOf(viewport), middleOf(element)];
  viewport.scrollBy({ left: to.x - from.x, top: to.y - from.y, behavior });
}

/**
 * Whether an element's middle is in its map's viewport. One that is on no map always is.
 * @param {Element} element
 * @param {number} [margin] the share of the viewport, at each edge, that does not count
 */
export function inSight(element, margin = 0) {
  const viewport = element.closest("[data-map]");
  if (!viewport) return true;
  const [from, to] = [middleOf(viewport), middleOf(element)];
  const reach = 0.5 - margin;
  return (
    Math.abs(to.x - from.x) < viewport.clientWidth * reach && Math.abs(to.y - from.y) < viewport.clientHeight * reach
  );
}

/**
 * Brings an element of the board into view, on a map or off it.
 * @param {Element | null | undefined} element
 * @param {ScrollBehavior} [behavior] of the board; a map always glides
 */
export function reveal(element, behavior = "instant") {
  const view = viewAt(element);
  (view?.viewport ?? element)?.scrollIntoView({ block: "nearest", inline: "nearest", behavior });
  if (view && element && !inSight(element, 0.15)) centre(view, element, stillness.matches ? "instant" : "smooth");
}
