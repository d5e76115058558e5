/** Narrows the options as the player picks the things that they refer to. */
import { all, maybe } from "./dom.js";
import { makePressable } from "./pressable.js";

/** @type {HTMLElement[]} */
let picked = [];
/** @type {HTMLElement[]} the things that the game marks as picked already */
let given = [];
let question = "";
let listed = false;

/** @param {HTMLElement} option */
const thingsOf = (option) => [...new Set(option.dataset.things?.split(" "))];

/** @param {string} thing */
const kindOf = (thing) => thing.split(":")[0];

/** @param {HTMLElement[]} elements */
const namesOf = (elements) => elements.map((element) => element.dataset.thing ?? "");

/** The names of the things picked, in order. */
export const pickedNames = () => namesOf(picked);

/** Whether the player has picked anything. */
export const picking = () => picked.some((element) => !given.includes(element));

/**
 * What can start an option: its first thing, or any other of that kind, as when two things swap.
 * @param {HTMLElement} option
 */
function openers(option) {
  const things = thingsOf(option);
  return things.filter((thing) => kindOf(thing) === kindOf(things[0]));
}

/** @param {HTMLElement[]} picks */
function matching(picks) {
  const names = namesOf(picks);
  const opened = picks.length === 0 || "chosen" in picks[0].dataset;
  return all("[data-things]").filter(
    (option) =>
      (opened || openers(option).includes(names[0])) && names.every((name) => thingsOf(option).includes(name)),
  );
}

/**
 * The options that picks leave nothing to add to. Where the same things come in
 * either order, the order of the picks decides.
 * @param {HTMLElement[]} picks
 */
function completed(picks) {
  const options = matching(picks);
  if (options.length === 1 && picks.some((element) => !given.includes(element))) return options;
  const whole = options.filter((option) => thingsOf(option).length === picks.length);
  const inOrder = whole.filter((option) => thingsOf(option).join() === namesOf(picks).join());
  return inOrder.length > 0 ? inOrder : whole;
}

/**
 * The picks that a click on element would leave, or null if it is not on offer.
 * @param {HTMLElement} element
 */
function picksWith(element) {
  for (let kept = picked.length; kept >= 0; kept--) {
    const picks = [...picked.slice(0, kept), element];
    if (new Set(namesOf(picks)).size === picks.length && matching(picks).length > 0) return picks;
  }
  return null;
}

/**
 * Where an element stands among the picks, or -1. A thing may be drawn in several
 * places, but like cards in a hand are separate copies.
 * @param {HTMLElement} element
 */
function placeOf(element) {
  const copies = (/** @type {HTMLElement} */ other) => other.closest(".dock") && element.closest(".dock");
  return picked.findIndex(
    (other) => other === element || (other.dataset.thing === element.dataset.thing && !copies(other)),
  );
}

/**
 * The thing that pointing at target means: the innermost that glows or is picked,
 * or else the innermost that would start the picks again.
 * @param {EventTarget | null | undefined} target
 */
export function thingAt(target) {
  /** @type {HTMLElement[]} */
  const nest = [];
  for (let at = target instanceof Element ? target : null; at; at = at.parentElement) {
    if (at.hasAttribute("data-thing")) nest.push(/** @type {HTMLElement} */ (at));
  }
  const undoable = (/** @type {HTMLElement} */ thing) => placeOf(thing) >= 0 && !given.includes(picked[placeOf(thing)]);
  return (
    nest.find((thing) => thing.classList.contains("can-pick") || undoable(thing) || confirmedBy(thing)) ??
    nest.find((thing) => placeOf(thing) < 0 && picksWith(thing)) ??
    nest.find((thing) => placeOf(thing) >= 0 && picking())
  );
}

/**
 * The option that a click on target plays, unless a thing within its data-plays takes the click.
 * @param {Element} target
 */
export function playedBy(target) {
  const [element, thing] = [target.closest("[data-plays]"), thingAt(target)];
  if (!element || picking() || (thing && element.contains(thing))) return undefined;
  return optionOf(element);
}

/** @param {Element} element */
function optionOf(element) {
  const id = element.getAttribute("data-plays");
  return all("[data-option]").find((option) => option.dataset.option === id);
}

/**
 * The option that a click on the last picked thing confirms.
 * @param {HTMLElement} element
 */
export function confirmedBy(element) {
  const options = picked.length > 0 && placeOf(element) === picked.length - 1 ? completed(picked) : [];
  return options.length === 1 ? options[0] : undefined;
}

/**
 * The option that picking element would complete, if it leaves no other.
 * @param {HTMLElement} element
 */
export function finishedBy(element) {
  const picks = (placeOf(element) < 0 && picksWith(element)) || [];
  const options = completed(picks);
  const longer = matching(picks).some((option) => thingsOf(option).length > picks.length);
  return options.length === 1 && !longer ? options[0] : undefined;
}

/**
 * The one option that the picks lead to, with element among them if it glows.
 * @param {HTMLElement | undefined} element
 */
export function foreseen(element) {
  const options = completed((element?.classList.contains("can-pick") && picksWith(element)) || picked);
  if (options.length !== 1) return undefined;
  return picking() ? options[0] : element && (finishedBy(element) ?? confirmedBy(element));
}

/**
 * Picks a thing, or takes it back with all that was picked after it.
 * @param {HTMLElement} element
 */
export function pick(element) {
  const place = placeOf(element);
  picked = place >= 0 ? picked.slice(0, place) : (picksWith(element) ?? picked);
  listed = false;
  refresh();
}

export function unpick() {
  picked = [];
  listed = false;
  refresh();
}

export function toggleList() {
  listed = !listed;
  refresh();
}

/** Drops picks that belong to another question or whose elements have gone, and starts from the game's own. */
function renewPicks() {
  const asked = maybe(".decision")?.dataset.decision ?? "";
  if (asked !== question) [question, picked, listed] = [asked, [], false];
  if (picking() && picked.every((element) => element.isConnected) && matching(picked).length > 0) return;
  given = [];
  for (const element of all("[data-thing][data-chosen]")) {
    const fresh = !namesOf(given).includes(element.dataset.thing ?? "");
    if (fresh && matching([...given, element]).length > 0) given.push(element);
  }
  const order = given.length > 0 ? thingsOf(matching(given)[0]) : [];
  given.sort((a, b) => order.indexOf(a.dataset.thing ?? "") - order.indexOf(b.dataset.thing ?? ""));
  picked = given;
}

/** Brings the page in line with the picks. */
export function refresh() {
  renewPicks();
  const [busy, options, done] = [picking(), matching(picked), completed(picked)];
  const open = options.filter((option) => thingsOf(option).length > picked.length && !done.includes(option));
  const chosen = busy && open.length === 0;
  highlight(options);
  for (const button of all("[data-option]")) {
    const plain = !button.dataset.things;
    const atHand = plain || listed || "atHand" in button.dataset;
    button.hidden = !(done.includes(button) || (atHand && (!busy || (listed && options.includes(button)))));
    if (!plain) button.classList.toggle("primary", busy && done.includes(button));
  }
  for (const element of all("[data-plays]")) element.classList.toggle("can-play", !busy && !!optionOf(element));
  for (const button of all("[data-idle]")) button.hidden = busy;
  for (const button of all("[data-unpick]")) button.hidden = !busy;
  maybe("[data-list]")?.setAttribute("aria-expanded", String(listed));
  for (const [name, on] of Object.entries({ listed, chosen, picking: busy })) {
    maybe(".decision")?.classList.toggle(name, on);
  }
  const hint = maybe("#pick-hint");
  if (hint) hint.textContent = nextStep();
}

function nextStep() {
  const asked = picked.findLast((element) => element.dataset.next)?.dataset.next;
  if (asked || picking()) return asked ?? "Now pick a glowing target";
  const onlyCards = maybe(".dock .can-pick") && !maybe("#board .can-pick");
  return maybe("[data-hint]")?.dataset.hint || (onlyCards ? "Pick a glowing card." : "Pick something that glows.");
}

/** @param {HTMLElement[]} options those that the picks match */
function highlight(options) {
  const names = namesOf(picked);
  const leads = (/** @type {HTMLElement} */ option) =>
    names.length > 0 && options.includes(option) ? following(option, names) : openers(option);
  const reachable = picking() ? options : all("[data-things]");
  const next = new Set(reachable.flatMap(leads).filter((thing) => !names.includes(thing)));
  const urgent = new Set(reachable.filter((option) => "pressing" in option.dataset).flatMap(leads));
  const ghost = picked[0]?.dataset.ghost;
  for (const element of all("[data-thing]")) {
    const thing = element.dataset.thing ?? "";
    const [place, canPick] = [placeOf(element), next.has(thing)];
    element.classList.toggle("picked", place >= 0);
    element.classList.toggle("given", given.includes(picked[place]));
    element.classList.toggle("can-pick", canPick);
    element.classList.toggle("pressing", canPick && urgent.has(thing));
    const haunted = ghost && (place > 0 || canPick);
    element.classList.toggle("haunted", Boolean(haunted));
    element.style.setProperty("--ghost", haunted ? `url("${ghost}")` : null);
  }
  for (const element of all("[data-thing]")) {
    makePressable(element, element.matches(".can-pick, .picked") ? element.matches(".picked") : undefined);
  }
}

/**
 * What an option needs next: the first thing that is not picked, or any other of that kind.
 * @param {HTMLElement} option
 * @param {string[]} names
 */
function following(option, names) {
  const left = thingsOf(option).filter((thing) => !names.includes(thing));
  return left.filter((thing) => kindOf(thing) === kindOf(left[0]));
}
