/** Wires a table's page together. Nothing in these scripts knows a game or a rule. */
import { listenForAsking } from "./asking.js";
import { keepBoard, showBoard, showHand, stepFocus } from "./attention.js";
import { all, maybe, on, one } from "./dom.js";
import "./friends.js";
import { listenToMaps } from "./gestures.js";
import { listenForHints, showHint } from "./hint.js";
import { feature, inspect, open } from "./inspector.js";
import { connect } from "./live.js";
import { adoptMaps, fitMaps } from "./map.js";
import { listenForReturn, noteSeen } from "./missed.js";
import { listenForMoves, previewHere } from "./moves.js";
import { refresh, toggleList, unpick } from "./picker.js";
import { skip, whenAtRest } from "./playback.js";
import { preview } from "./preview.js";
import { listenForSettings } from "./settings.js";
import { announce, focusQuestion, listenForReaders } from "./spoken.js";
import { listenForUndo } from "./undo.js";

const turn = () => one(".decision").dataset;
const title = document.title;

on("pointerover", "[data-about]", inspect);
on("focusin", "[data-about]", inspect);

on("click", ".acting [data-as]", (tab) => connect(tab.dataset.as));
on("click", "#skip", skip);
on("click", "[data-unpick]", cancel);
on("click", "[data-list]", toggleList);
on("click", "[data-open]", (button) => open(button.dataset.open ?? ""));
on("click", "dialog", (dialog, event) => {
  if (event.target === dialog && dialog instanceof HTMLDialogElement) dialog.close();
});
on("click", "[data-toggle-log]", () => {
  document.body.classList.toggle("log-open");
  scrollLog();
});

addEventListener("keydown", (event) => {
  if (maybe("dialog[open]")) return;
  if (event.key !== "Escape") stepFocus(event);
  else if (document.body.classList.contains("in-playback")) skip();
  else cancel();
});

function cancel() {
  unpick();
  preview(null);
}

function scrollLog() {
  one("#log").scrollTop = one("#log").scrollHeight;
}

function showTurn() {
  refresh();
  document.title = turn().decision ? `Your move · ${title}` : title;
  // A screen reader's clicks pass for a mouse's, so the focus is restored for everyone.
  const lost = document.activeElement === document.body || document.activeElement?.id === "skip";
  if (lost) focusQuestion();
  announce(lost);
  fitMaps(0);
  showBoard();
  showHand();
  showHint();
  previewHere();
  feature();
  noteSeen();
}

// The dock grows with a forecast, a tray or a list, and the board gives way.
new ResizeObserver(keepBoard).observe(one("#board"));

// A mouse has no sideways wheel.
for (const row of all("#hand, #tray")) {
  row.addEventListener("wheel", (event) => row.scrollBy(event.deltaY, 0), { passive: true });
}

listenForSettings();
listenForAsking();
listenForMoves();
listenForUndo();
listenForHints();
listenForReturn();
listenForReaders();
listenToMaps(one("#board"));
adoptMaps();
whenAtRest(showTurn);
showTurn();
scrollLog();
connect();
