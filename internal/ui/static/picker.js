/** Narrows the options as the player picks the things that they refer to. */
import { fragment } from "./api.js";
import { all, maybe } from "./dom.js";

/** @type {HTMLElement[]} */
let picked = [];
let listed = false;
let previewed = "";

/** @param {HTMLElement} option */
const thingsOf = (option) => option.dataset.things?.split(" ") ?? [];

/** @param {string} thing */
const kindOf = (thing) => thing.split(":")[0];

/** @param {HTMLElement[]} elements */
const namesOf = (elements) => elements.map((element) => element.dataset.thing ?? "");

/**
 * What can start an option: its first thing, or any other of that kind, as when two rooms swap.
 * @param {HTMLElement} option
 */
function openers(option) {
  const things = thingsOf(option);
  return things.filter((thing) => kindOf(thing) === kindOf(things[0]));
}

/** @param {string[]} names */
function matching(names) {
  return all("[data-things]").filter(
    (option) =>
      names.length === 0 ||
      (openers(option).includes(names[0]) && names.every((name) => thingsOf(option).includes(name))),
  );
}

/**
 * The picks that a click on element would leave, or null if it is not on offer.
 * @param {HTMLElement} element
 */
function picksWith(element) {
  for (let kept = picked.length; kept >= 0; kept--) {
    const picks = [...picked.slice(0, kept), element];
    const names = namesOf(picks);
    if (new Set(names).size === names.length && matching(names).length > 0) return picks;
  }
  return null;
}

/**
 * @param {HTMLElement} element
 * @returns {boolean} whether the click meant something
 */
export function pick(element) {
  const picks = picked.includes(element) ? picked.slice(0, picked.indexOf(element)) : picksWith(element);
  if (!picks) return false;
  picked = picks;
  listed = false;
  refresh();
  return true;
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

/** Brings the page in line with the picks. Picks whose elements have gone are dropped. */
export function refresh() {
  if (!picked.every((element) => element.isConnected) || matching(namesOf(picked)).length === 0) picked = [];
  const names = namesOf(picked);
  const options = matching(names);
  const complete = options.every((option) => thingsOf(option).length === picked.length);
  const chosen = picked.length > 0 && (options.length === 1 || complete);
  highlight(names, options);
  for (const button of all("[data-option]")) {
    const plain = !button.dataset.things;
    button.hidden = plain ? picked.length > 0 : !(options.includes(button) && (listed || chosen));
    if (!plain) button.classList.toggle("primary", chosen);
  }
  for (const button of all("[data-idle]")) button.hidden = picked.length > 0;
  for (const button of all("[data-unpick]")) button.hidden = picked.length === 0;
  maybe("[data-list]")?.setAttribute("aria-expanded", String(listed));
  maybe(".decision")?.classList.toggle("listed", listed);
  maybe(".decision")?.classList.toggle("chosen", chosen);
  const hint = maybe("#pick-hint");
  const opening = maybe("#hand .can-pick, #tray .can-pick") ? "Pick a glowing card." : "Pick something that glows.";
  if (hint) hint.textContent = picked.length > 0 ? (picked[0].dataset.next ?? "Now pick its place or target") : opening;
  maybe(".decision")?.classList.toggle("picking", picked.length > 0);
  preview(null);
}

/**
 * @param {string[]} names
 * @param {HTMLElement[]} options
 */
function highlight(names, options) {
  const next = options.flatMap(names.length === 0 ? openers : thingsOf).filter((thing) => !names.includes(thing));
  const pressing = options.filter((option) => "pressing" in option.dataset);
  const urgent = pressing.flatMap(names.length === 0 ? openers : thingsOf);
  const ghost = picked[0]?.dataset.ghost;
  for (const element of all("[data-thing]")) {
    const thing = element.dataset.thing ?? "";
    const isPicked = picked.includes(element);
    element.classList.toggle("picked", isPicked);
    element.classList.toggle("can-pick", next.includes(thing));
    element.classList.toggle("pressing", next.includes(thing) && urgent.includes(thing));
    if (isPicked || next.includes(thing)) element.setAttribute("aria-pressed", String(isPicked));
    else element.removeAttribute("aria-pressed");
    const haunted = ghost && element !== picked[0] && (isPicked || next.includes(thing));
    element.classList.toggle("haunted", Boolean(haunted));
    element.style.setProperty("--ghost", haunted ? `url("${ghost}")` : null);
  }
}

/**
 * Shows what the option under the pointer or focus would do, or else the one picked.
 * @param {HTMLElement | null} pointed a thing or an option's button
 */
export async function preview(pointed) {
  const picks = (picked.length > 0 && pointed?.classList.contains("can-pick") && picksWith(pointed)) || picked;
  const options = pointed?.dataset.things ? [pointed] : picks.length > 0 ? matching(namesOf(picks)) : [];
  const option = options.length === 1 ? (options[0].dataset.option ?? "") : "";
  const box = maybe("#preview");
  const key = `${maybe(".decision")?.dataset.decision} ${option}`;
  if (!box || key === previewed) return;
  previewed = key;
  const html = option && (await fragment("preview", { option }));
  if (key === previewed) box.innerHTML = html;
}
