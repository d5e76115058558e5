/** Asks what a thing is and why it cannot be used, and opens the reference over the table. */
import { fragment, table, toast } from "./api.js";
import { all, maybe, on, one } from "./dom.js";
import { about, enlarge, open } from "./inspector.js";
import { reveal } from "./map.js";
import { pickedNames, picking } from "./picker.js";
import { isPressable } from "./pressable.js";
import { load, showEntry } from "./reference.js";
import "./log.js";

const ASKABLE = "[data-about], [data-ask]";
const THING = "[data-thing], [data-why], [data-plays]";
const ON_TABLE = "#board, .dock, #status";
const RULES = "#rules/";

/**
 * @param {Element} target
 * @param {string} selector
 */
const around = (target, selector) => /** @type {HTMLElement | null} */ (target.closest(selector));

/**
 * Why the thing at target cannot be picked, as HTML. It is empty if it can, or is no thing.
 * @param {Element} target
 */
async function whyNot(target) {
  const thing = around(target, THING);
  const name = thing?.dataset.thing ?? thing?.dataset.why;
  // While moves play out, and in a replay, the page shows an earlier position than Lair would answer for.
  const past = document.body.matches(".in-playback, .replay");
  if (!name || thing?.matches(".can-pick, .picked, .can-play") || past) return "";
  return fragment("why", { thing: name, picked: pickedNames().join(" "), as: maybe(".decision")?.dataset.seat ?? "" });
}

/**
 * Answers a click that picked nothing. In the middle of a move, or on bare floor, a note does not get in the way.
 * @param {Element} target
 */
export async function explain(target) {
  const [card, reason] = [around(target, "[data-about]"), whyNot(target)];
  const subject = card ?? around(target, ASKABLE);
  if ((!card || picking()) && (await reason)) note(target, await reason);
  else if (subject) enlarge(subject, reason);
}

/** @param {Element} target */
function ask(target) {
  const subject = around(target, ASKABLE) ?? around(target, "[data-why]");
  // A counter on a player's panel, or a token in a room, is not the thing that it lies in.
  const isThing = subject?.contains(target.closest(THING));
  if (subject) enlarge(subject, isThing ? whyNot(target) : undefined);
}

/**
 * @param {Element} target
 * @param {string} html
 */
function note(target, html) {
  const [box, { top, bottom, left, width }] = [one("#why"), target.getBoundingClientRect()];
  box.innerHTML = html;
  const within = (/** @type {number} */ at, /** @type {number} */ room) => `${Math.max(4, Math.min(at, room - 4))}px`;
  const above = top - box.offsetHeight - 6;
  box.style.left = within(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth);
  box.style.top = within(above > 0 ? above : bottom + 6, innerHeight - box.offsetHeight);
}

const dropNote = () => one("#why").replaceChildren();

const isAsking = () => document.body.classList.contains("asking-what");

const askables = () =>
  all(`:is(${ON_TABLE}) :is(${ASKABLE}, [data-why])`).filter((element) => element.getClientRects().length > 0);

/** Lends a tab stop to all that can be asked about, for as long as the player is asking. */
function lendFocus() {
  for (const element of isAsking() ? askables() : []) {
    if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) element.dataset.lent = "";
    if ("lent" in element.dataset) element.tabIndex = 0;
  }
  for (const element of isAsking() ? [] : all("[data-lent]")) {
    if (!isPressable(element)) element.removeAttribute("tabindex");
    delete element.dataset.lent;
  }
}

const swaps = new MutationObserver(lendFocus);

/** @param {boolean} asking */
function setAsking(asking) {
  const toggle = one(".top [data-asking]");
  const stranded = !asking && document.activeElement?.matches("[data-lent], #asking *");
  document.body.classList.toggle("asking-what", asking);
  document.body.classList.remove("log-open");
  toggle.ariaPressed = String(asking);
  one("#asking").hidden = !asking;
  one("#asking p").textContent = "Ask about anything";
  lendFocus();
  swaps.disconnect();
  for (const part of asking ? all(ON_TABLE) : []) swaps.observe(part, { childList: true, subtree: true });
  if (stranded) toggle.focus();
}

/** @type {Record<string, number[]>} */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Moves the focus to the nearest thing in a direction, where sideways distance counts double.
 * @param {number[]} heading
 */
function stepToward([right, down]) {
  const things = askables();
  const middle = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const from = things.find((thing) => thing === document.activeElement);
  let [nearest, least] = [from ?? things[0], Number.POSITIVE_INFINITY];
  for (const thing of things) {
    if (!from) break;
    const [x, y] = middle(thing).map((at, axis) => at - middle(from)[axis]);
    const ahead = x * right + y * down;
    const cost = ahead + 2 * Math.abs(x * down + y * right);
    if (ahead > 1 && cost < least) [nearest, least] = [thing, cost];
  }
  nearest?.focus({ preventScroll: true });
  reveal(nearest);
}

/** @param {KeyboardEvent} event */
function key(event) {
  const focused = document.activeElement ?? document.body;
  if (maybe("dialog[open]") || focused.matches("input, textarea, select") || event.ctrlKey || event.metaKey) return;
  const onThing = focused.closest(ON_TABLE) && focused.closest(`${ASKABLE}, [data-why]`);
  if (!focused.closest("#why") && event.key !== "Tab") dropNote();
  if (event.key === "?" && onThing) ask(focused);
  else if (event.key === "?") setAsking(!isAsking());
  else if (!isAsking() || event.altKey || focused.closest("#log")) return;
  else if (event.key === "Escape") setAsking(false);
  else if (event.key in HEADINGS) stepToward(HEADINGS[event.key]);
  else if (onThing && (event.key === "Enter" || event.key === " ")) ask(focused);
  else return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * While the player is asking, no click on the table makes a move.
 * @param {MouseEvent} event
 */
function intercept(event) {
  const { target } = event;
  if (!isAsking() || !(target instanceof Element) || !target.closest(ON_TABLE) || target.closest("[data-zoom]")) return;
  event.preventDefault();
  event.stopPropagation();
  if (target.closest(`${ASKABLE}, [data-why]`)) ask(target);
  else setAsking(false);
}

/**
 * Names what has the focus, since much on the table is only a picture.
 * @param {HTMLElement} element
 */
async function announce(element) {
  const first = (element.dataset.about || element.dataset.ask)?.split(",")[0];
  if (!isAsking() || !first || !element.matches(":focus-visible")) return;
  const sheet = new DOMParser().parseFromString(await about(first), "text/html");
  const name = element.dataset.title ?? sheet.querySelector("h3, .name")?.textContent;
  if (name && element === document.activeElement) one("#asking p").textContent = name;
}

/** @param {string} anchor */
async function openRules(anchor) {
  dropNote();
  if (!(await load(`/t/${table}/rules`))) return toast("The rules could not be fetched. Try again in a moment.");
  open("rules");
  if (anchor) showEntry(anchor);
  else if (matchMedia("(hover: hover)").matches) one("#ref-search").focus();
}

export function listenForAsking() {
  addEventListener("keydown", key, { capture: true });
  document.addEventListener("click", intercept, { capture: true });
  on("click", "[data-asking]", () => setAsking(!isAsking()));
  on("focusin", ASKABLE, announce);
  on("pointerdown", "body", (_, { target }) => target instanceof Element && !target.closest("#why") && dropNote());
  on("contextmenu", ASKABLE, (element, event) => {
    if (element.closest("dialog")) return;
    event.preventDefault();
    ask(event.target instanceof Element ? event.target : element);
  });
  on("click", `a[href^="${RULES}"], .ref-entry a[href^="#"], #reference a[href^="#"]`, (link, event) => {
    if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    const anchor = link.getAttribute("href")?.replace(/^#(rules\/)?/, "") ?? "";
    if (link.closest("#reference")) showEntry(anchor);
    else openRules(anchor);
  });
  if (location.hash.startsWith(RULES)) openRules(location.hash.slice(RULES.length));
}
