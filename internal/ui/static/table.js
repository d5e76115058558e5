/** Wires a table's page together. Nothing in these scripts knows a game or a rule. */
import { send, toast } from "./api.js";
import { focusNext, showBoard, showHand, stepFocus } from "./attention.js";
import { all, maybe, on, one } from "./dom.js";
import { enlarge, inspect, open } from "./inspector.js";
import { connect } from "./live.js";
import { pick, preview, refresh, toggleList, unpick } from "./picker.js";
import { pace, setPace, skip, whenAtRest } from "./playback.js";

const turn = () => one(".decision").dataset;
const title = document.title;
let byKeyboard = false;

on("click", "[data-option]", async (button, event) => {
  const decision = one(".decision");
  // The second half of a double click could land on the next question's button.
  if (decision.classList.contains("sent") || (event instanceof UIEvent && event.detail > 1)) return;
  decision.classList.add("sent");
  const taken = await send("POST", "moves", { decision: turn().decision, option: button.dataset.option });
  if (!taken) decision.classList.remove("sent");
});

on("click", "[data-thing], [data-about]", (element) => {
  const playing = document.body.classList.contains("in-playback");
  if (element.dataset.thing && !playing && pick(element)) {
    document.body.classList.remove("log-open");
    showBoard();
    if (byKeyboard) focusNext();
  } else if ("about" in element.dataset) {
    enlarge(element);
  }
});

on("contextmenu", "[data-about]", (element, event) => {
  event.preventDefault();
  enlarge(element);
});

for (const type of ["pointerover", "focusin"]) {
  on(type, "[data-about]", inspect);
  on(type, "body", (_, { target }) => {
    const pointed = target instanceof Element ? target.closest("[data-thing], [data-things]") : null;
    preview(pointed instanceof HTMLElement ? pointed : null);
  });
}

on("click", "[data-undo]", (button) => {
  if (button.dataset.undo) toast(button.dataset.undo);
  else send("POST", "undo", { version: Number(turn().version) });
});

/** @param {string | null | undefined} stops */
const setStops = (stops) => send("PUT", `seats/${turn().seat}/stops`, { stops });
on("click", "[data-stops]", (button) => setStops(button.dataset.stops));
on("change", "[name=stops]", (input) => setStops(input.getAttribute("value")));
on("change", "[name=pace]", (input) => setPace(input.getAttribute("value") ?? ""));

on("click", "#skip", skip);
on("click", "[data-unpick]", unpick);
on("click", "[data-list]", toggleList);
on("click", "[data-open]", (button) => open(button.dataset.open ?? ""));
on("click", "dialog", (dialog, event) => {
  if (event.target === dialog && dialog instanceof HTMLDialogElement) dialog.close();
});
on("click", "[data-toggle-log]", () => {
  document.body.classList.toggle("log-open");
  scrollLog();
});

addEventListener("pointerdown", () => {
  byKeyboard = false;
});
addEventListener("keydown", (event) => {
  byKeyboard = true;
  if (maybe("dialog[open]")) return;
  if (event.key !== "Escape") stepFocus(event);
  else if (document.body.classList.contains("in-playback")) skip();
  else unpick();
});

function scrollLog() {
  one("#log").scrollTop = one("#log").scrollHeight;
}

function showTurn() {
  refresh();
  document.title = turn().decision ? `Your move · ${title}` : title;
  const lost = document.activeElement === document.body || document.activeElement?.id === "skip";
  if (byKeyboard && lost) maybe(".prompt")?.focus();
  showBoard();
  showHand();
}

// The dock grows with a forecast, a tray or a list, and the board gives way.
new ResizeObserver(showBoard).observe(one("#board"));

// A mouse has no sideways wheel.
for (const row of all("#hand, #tray")) {
  row.addEventListener("wheel", (event) => row.scrollBy(event.deltaY, 0), { passive: true });
}

one(`[name=pace][value=${pace()}]`).setAttribute("checked", "");
whenAtRest(showTurn);
showTurn();
scrollLog();
all("[data-featured]").forEach(inspect);
connect();
