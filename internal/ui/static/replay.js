/** Steps a replay's page through its moves. */
import { table, toast } from "./api.js";
import { listenForAsking } from "./asking.js";
import { showBoard } from "./attention.js";
import { maybe, on, one } from "./dom.js";
import { listenToMaps } from "./gestures.js";
import { enlarge, feature, inspect, open } from "./inspector.js";
import { adoptMaps, fitMaps } from "./map.js";
import { swap } from "./regions.js";

const RUN_MS = 1100;
const SLIDE_MS = 300;

const slider = /** @type {HTMLInputElement} */ (one("#slider"));
const view = /** @type {HTMLSelectElement} */ (one("#view"));
const link = /** @type {HTMLInputElement} */ (one("#link"));
const last = Number(slider.max);
const rounds = (slider.dataset.rounds ?? "").split(" ").map(Number);

/** @type {Record<string, (move: number) => number>} */
const STEPS = {
  first: () => 0,
  "round-back": (move) => rounds.findLast((start) => start < move) ?? 0,
  back: (move) => move - 1,
  on: (move) => move + 1,
  "round-on": (move) => rounds.find((start) => start > move) ?? last,
  last: () => last,
};

/** @type {Record<string, string>} */
const KEYS = {
  Home: "first",
  PageUp: "round-back",
  ArrowLeft: "back",
  ArrowRight: "on",
  PageDown: "round-on",
  End: "last",
};

/** @type {Record<string, string>} the HTML that each region was last given */
let given = {};
let fetching = false;
let runner = 0;

const wanted = () => `move=${slider.value}&as=${view.value}`;
const shown = () => `move=${one(".step").dataset.move}&as=${one(".step").dataset.as}`;

/** Brings the page to what the controls say, one request at a time, so that a dragged slider skips what it has passed. */
async function catchUp() {
  if (fetching) return;
  fetching = true;
  try {
    while (wanted() !== shown()) await show(wanted());
  } catch {
    stop();
    slider.value = one(".step").dataset.move ?? "";
    view.value = one(".step").dataset.as ?? "";
    toast("That move could not be fetched. Lair may be stopped, or the game deleted.");
  }
  fetching = false;
  history.replaceState(null, "", `?${shown()}`);
  link.value = location.href;
}

/** @param {string} query */
async function show(query) {
  const response = await fetch(`/t/${table}/replay/regions?${query}`);
  if (!response.ok) throw new Error(response.statusText);
  /** @type {Record<string, string>} */
  const regions = await response.json();
  const near = Math.abs(Number(slider.value) - Number(one(".step").dataset.move)) === 1;
  swap(Object.fromEntries(Object.entries(regions).filter(([id, html]) => given[id] !== html)), near ? SLIDE_MS : 0);
  given = regions;
  settle();
}

function settle() {
  const move = one(".step").dataset.move ?? "";
  one("[name=move]").setAttribute("value", move);
  one("[data-open=play-on]").ariaDisabled = String(Number(move) === last);
  one("#log").scrollTop = one("#log").scrollHeight;
  fitMaps(0);
  showBoard();
  feature();
}

/** @param {string} name */
function step(name) {
  slider.value = String(STEPS[name](Number(slider.value)));
  catchUp();
}

function stop() {
  clearInterval(runner);
  runner = 0;
  one("#run").textContent = "Run";
  one("#step").ariaLive = "polite";
}

function runOrStop() {
  if (runner) return stop();
  step(Number(slider.value) === last ? "first" : "on");
  runner = setInterval(() => (Number(slider.value) === last ? stop() : step("on")), RUN_MS);
  one("#run").textContent = "Stop";
  one("#step").ariaLive = "off"; // a screen reader could not keep up
}

on("click", "[data-step]", (button) => {
  stop();
  step(button.dataset.step ?? "");
});
on("click", "#run", runOrStop);
on("input", "#slider", () => {
  stop();
  catchUp();
});
on("change", "#view", catchUp);

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  if (maybe("dialog[open]") || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.matches("select, #log, [data-map]")) return; // they have their own use for these keys
  if (event.key in KEYS) {
    stop();
    step(KEYS[event.key]);
  } else if (event.key === " " && !target.matches("button, summary")) runOrStop();
  else return;
  event.preventDefault();
});

on("click", "[data-open]", (button) => {
  stop();
  one("#copied").textContent = "";
  if (button.ariaDisabled === "true") toast("This move ended the game. Step back to play on.");
  else open(button.dataset.open ?? "");
});
on("click", "#copy-link", () => {
  link.select();
  // The Clipboard API needs HTTPS.
  one("#copied").textContent = document.execCommand("copy") ? "Copied." : "Copy the selected text.";
});
on("click", "dialog", (dialog, event) => {
  if (event.target === dialog && dialog instanceof HTMLDialogElement) dialog.close();
});
on("click", "[data-toggle-log]", () => {
  document.body.classList.toggle("log-open");
  one("#log").scrollTop = one("#log").scrollHeight;
});
on("click", "[data-about]", (element, event) => {
  if (event.target instanceof Element && !event.target.closest("summary, [data-zoom]")) enlarge(element);
});
on("pointerover", "[data-about]", inspect);
on("focusin", "[data-about]", inspect);

listenForAsking();
listenToMaps(one("#board"));
adoptMaps();
settle();
catchUp();
document.body.classList.add("ready");
