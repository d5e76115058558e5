/** Works the maps by mouse, wheel, pinch, keys and buttons. */
import { maybe, on } from "./dom.js";
import { fit, viewAt, zoom } from "./map.js";

const STEP = 1.3;
const DRAG_PX = 6;
const GESTURE_MS = 400;

/**
 * @param {import("./map.js").View | undefined} view
 * @param {string | undefined} key
 */
function press(view, key) {
  if (!view) return;
  if (key === "0") fit(view);
  else if (key === "+" || key === "=") zoom(view, STEP);
  else if (key === "-") zoom(view, 1 / STEP);
}

let dragged = false;

/** @param {PointerEvent} down */
function drag(down) {
  dragged = false;
  const view = viewAt(down.target);
  if (!view || down.pointerType === "touch" || down.button > 1) return;
  const done = new AbortController();
  let last = down;
  const move = (/** @type {PointerEvent} */ event) => {
    const [x, y] = [last.clientX - event.clientX, last.clientY - event.clientY];
    if (last === down && Math.hypot(x, y) < DRAG_PX) return;
    document.body.classList.add("panning");
    view.viewport.scrollBy(x, y);
    last = event;
  };
  const drop = () => {
    document.body.classList.remove("panning");
    dragged = last !== down;
    done.abort();
  };
  const { signal } = done;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}

let glidedAt = -GESTURE_MS;

/**
 * A wheel's notches and a trackpad's pinch zoom. Two fingers on a trackpad, which
 * give small or sideways steps, are left to pan.
 * @param {WheelEvent} event
 */
function wheel(event) {
  const view = viewAt(event.target);
  if (!view || event.shiftKey) return;
  const pinch = event.ctrlKey || event.metaKey;
  const notch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (event.deltaX === 0 && Math.abs(event.deltaY) >= 50);
  if (!pinch && (!notch || event.timeStamp - glidedAt < GESTURE_MS)) {
    glidedAt = event.timeStamp;
    return;
  }
  const factor = notch ? 1.2 ** -Math.sign(event.deltaY) : Math.exp(-event.deltaY / 100);
  if (zoom(view, factor, { x: event.clientX, y: event.clientY }) || pinch) event.preventDefault();
}

/** @type {{x: number, y: number, span: number} | undefined} */
let fingers;

/** @param {TouchEvent} event */
function pinch(event) {
  const [view, before] = [viewAt(event.target), fingers];
  fingers = undefined;
  if (!view || event.touches.length !== 2) return;
  if (event.cancelable) event.preventDefault();
  const [a, b] = event.touches;
  const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  fingers = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, span };
  if (!before || event.type !== "touchmove") return;
  zoom(view, span / before.span, before);
  view.viewport.scrollBy(before.x - fingers.x, before.y - fingers.y);
}

/** @param {HTMLElement} board */
export function listenToMaps(board) {
  addEventListener("pointerdown", drag);
  // A drag ends with a click that is none. A key's click has no count.
  addEventListener("click", (click) => dragged && click.detail > 0 && click.stopPropagation(), { capture: true });
  board.addEventListener("wheel", wheel, { passive: false });
  board.addEventListener("touchstart", pinch, { passive: false });
  board.addEventListener("touchmove", pinch, { passive: false });
  on("dragstart", "[data-map]", (_, event) => event.preventDefault());
  on("click", "[data-zoom]", (button) => press(viewAt(button), button.dataset.zoom));
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || maybe("dialog[open]")) return;
    press(viewAt(document.activeElement) ?? viewAt(maybe("[data-map]")), event.key);
  });
}
