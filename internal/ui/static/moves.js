/** Turns clicks and keys on things and options into picks and moves. */
import { sendMove } from "./api.js";
import { explain } from "./asking.js";
import { focusNext, showPick } from "./attention.js";
import { all, on, one } from "./dom.js";
import { catchUp } from "./live.js";
import { confirmedBy, finishedBy, pick, playedBy, thingAt } from "./picker.js";
import { isPreviewed, preview } from "./preview.js";

/** @type {"mouse" | "touch" | "keyboard"} */
let input = "mouse";
let clickMoved = false;
let lastTap = { at: 0, x: 0, y: 0 };

const ON_TABLE = "[data-thing], [data-why], [data-about], [data-ask], [data-plays]";
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;
// A move that was taken shows well within this, unless the live connection has died.
const RESULT_MS = 3000;

export const byKeyboard = () => input === "keyboard";

/** Previews what is under a mouse that has not moved, or else what is picked. */
export function previewHere() {
  preview(input === "mouse" ? all(":hover").at(-1) : null);
}

/** @param {HTMLElement} option */
async function play(option) {
  const decision = one(".decision");
  if (decision.classList.contains("sent")) return;
  clickMoved = true;
  decision.classList.add("sent");
  document.dispatchEvent(new CustomEvent("lair:moved"));
  const id = option.dataset.answers ?? decision.dataset.decision;
  const taken = await sendMove({ decision: id, option: option.dataset.option }, () => decision.isConnected);
  if (!taken) decision.classList.remove("sent");
  else
    setTimeout(() => decision.isConnected && !document.body.classList.contains("in-playback") && catchUp(), RESULT_MS);
}

/**
 * Whether a click is the second half of a double one. Not every browser counts taps.
 * @param {Event} event
 */
function isSecond(event) {
  if (!(event instanceof MouseEvent)) return false;
  const [last, tap] = [lastTap, { at: event.timeStamp, x: event.clientX, y: event.clientY }];
  lastTap = tap;
  const near = tap.at - last.at < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PX;
  return event.detail > 1 || (input === "touch" && near);
}

/** @param {HTMLElement} thing */
function quickOption(thing) {
  const option = "quick" in thing.dataset ? finishedBy(thing) : undefined;
  const unseen = thing.dataset.quick === "previewed" && (input === "touch" || !option || !isPreviewed(option));
  return unseen ? undefined : option;
}

/** @param {HTMLElement} thing */
function press(thing) {
  const option = confirmedBy(thing) ?? quickOption(thing);
  if (option) return play(option);
  pick(thing);
  preview(null);
  document.body.classList.remove("log-open");
  showPick();
  if (byKeyboard()) focusNext();
}

/**
 * @param {HTMLElement} element
 * @param {Event} event
 */
function click(element, event) {
  const again = isSecond(event);
  if (again && clickMoved) return; // the second half of a double click would land on the next question
  clickMoved = false;
  if (element.dataset.option) return again || play(element);
  if (!element.matches(ON_TABLE)) return;
  const [plain, thing] = document.body.classList.contains("in-playback") ? [] : [playedBy(element), thingAt(element)];
  if (plain) play(plain);
  else if (thing) press(thing);
  else explain(element);
}

export function listenForMoves() {
  on("click", `${ON_TABLE}, [data-option], [data-open], [data-zoom], summary`, click);
  on("keydown", "[data-thing]:not(button):focus", (thing, event) => {
    if (!(event instanceof KeyboardEvent) || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    click(thing, event);
  });
  on("pointerover", "body", (_, event) => {
    if (event instanceof PointerEvent && event.pointerType !== "touch") preview(event.target);
  });
  on("focusin", "body", (_, { target }) => byKeyboard() && preview(target));
  addEventListener("pointerdown", (event) => {
    input = event.pointerType === "touch" ? "touch" : "mouse";
  });
  const typed = (/** @type {KeyboardEvent} */ event) => {
    input = "keyboard";
    // A key held down would go on to answer the next question.
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && event.repeat && !document.activeElement?.matches("input, textarea, #log")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("keydown", typed, { capture: true });
}
