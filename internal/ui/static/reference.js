/** The rules and cards: searching them, going to an entry, and showing spoilers. */
import { all, maybe, on, one } from "./dom.js";

const BEST_MATCHES = 8;

let spoilers = new URLSearchParams(location.search).get("spoilers") ?? "";
let drawn = "";

/** @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** @type {WeakMap<HTMLElement, string>} */
const texts = new WeakMap();

/**
 * An entry's words, each after a space. textContent would run those of neighbouring elements together.
 * @param {HTMLElement} entry
 */
function textOf(entry) {
  if (!texts.has(entry)) {
    const parts = [entry.dataset.name];
    const walker = document.createTreeWalker(entry, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) parts.push(walker.currentNode.nodeValue ?? "");
    texts.set(entry, ` ${wordsOf(parts.join(" ")).join(" ")}`);
  }
  return texts.get(entry) ?? "";
}

const field = () => /** @type {HTMLInputElement | null} */ (maybe("#ref-search"));

/** The library's lists that have something chosen. Each names an attribute that an entry must have the choice in. */
const filters = () => /** @type {HTMLSelectElement[]} */ (all("#reference [data-filter]")).filter((list) => list.value);

/** Leaves the entries that pass the filters and in which each word of the search starts a word, and lists those named so. */
export function search() {
  const words = wordsOf(field()?.value ?? "").map((word) => ` ${word.replace(/(?<=...)s$/, "")}`);
  const holds = (/** @type {string} */ text) => words.every((word) => text.includes(word));
  const entries = all("#reference [data-entry]");
  const chosen = filters();
  for (const entry of entries) {
    const passes = chosen.every((list) => entry.dataset[list.name]?.split(" ").includes(list.value));
    entry.hidden = !passes || !holds(textOf(entry));
  }
  for (const chapter of all(".ref-chapter")) chapter.hidden = !chapter.querySelector("[data-entry]:not([hidden])");
  const found = entries.filter((entry) => !entry.hidden);
  const named = found.filter((entry) => words.length > 0 && holds(` ${wordsOf(entry.dataset.name ?? "").join(" ")}`));
  one("#ref-best").replaceChildren(...(found.length > 1 ? named.slice(0, BEST_MATCHES).map(itemFor) : []));
  one("#reference").classList.toggle("searching", words.length > 0);
  const count = `${found.length || "No"} ${found.length === 1 ? "entry" : "entries"} found.`;
  one("#ref-found").textContent = words.length + chosen.length > 0 ? count + withheld() : "";
}

const withheld = () => (maybe("#ref-spoilers, [data-spoilers]") && !spoilers ? " Spoilers are left out." : "");

/** @param {HTMLElement} entry */
function itemFor(entry) {
  const item = document.createElement("li");
  const link = { href: `#${entry.dataset.entry}`, textContent: entry.dataset.name };
  item.append(Object.assign(document.createElement("a"), link));
  return item;
}

/**
 * Goes to an entry, and marks it.
 * @param {string} anchor
 */
export function showEntry(anchor) {
  const [input, entry] = [field(), maybe(`#reference [data-entry="${CSS.escape(anchor)}"]`)];
  if (!input || !anchor) return;
  for (const control of [input, ...filters()]) control.value = "";
  search();
  maybe(".ref-wanted")?.classList.remove("ref-wanted");
  if (!entry) {
    one("#ref-found").textContent = `There is no entry “${anchor}” here.${withheld()}`;
    one(".ref-text").scrollTop = 0;
    return;
  }
  entry.classList.add("ref-wanted");
  entry.tabIndex = -1;
  entry.focus({ preventScroll: true });
  (entry.previousElementSibling?.matches("h2") ? entry.parentElement : entry)?.scrollIntoView();
}

/**
 * Fetches the reference, and redraws it if it has changed. The search stays.
 * @param {string} address
 * @returns {Promise<boolean>} whether there is one to show
 */
export async function load(address) {
  const response = await fetch(`${address}?part&spoilers=${spoilers}`).catch(() => undefined);
  const html = response?.ok ? await response.text() : drawn;
  if (html !== drawn) {
    const typed = field()?.value ?? "";
    one("#reference").outerHTML = html;
    drawn = html;
    Object.assign(field() ?? {}, { value: typed });
    search();
  }
  return field() !== null;
}

on("input", "#ref-search", () => {
  search();
  one(".ref-text").scrollTop = 0;
});

on("click", "#ref-spoilers", async (button) => {
  spoilers = button.getAttribute("value") ?? "";
  await load(one("#reference").dataset.address ?? "");
  maybe("#ref-spoilers")?.focus();
});
