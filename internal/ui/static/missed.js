/** Remembers how much of the game the player has watched, and on return shows the rest. */
import { fragment, table } from "./api.js";
import { maybe, on, one } from "./dom.js";
import { focusQuestion } from "./spoken.js";

let away = true;

const seat = () => one(".decision").dataset.seat ?? "";
const key = () => `seen ${table} ${seat()}`;

/** Called whenever the page is at rest. */
export async function noteSeen() {
  away ||= document.hidden;
  if (document.hidden || !one(".decision").dataset.held || maybe("[data-gathering]")) return;
  const [seen, now] = [localStorage.getItem(key()) ?? "0", one(".decision").dataset.seen ?? "0"];
  localStorage.setItem(key(), now);
  if (!away) return;
  away = false;
  if (seen === now) return;
  const asker = seat();
  const missed = await fragment("missed", { as: asker, seen });
  if (missed && asker === seat()) one("#missed").innerHTML = missed;
}

function dismiss() {
  one("#missed").replaceChildren();
}

export function listenForReturn() {
  on("click", "[data-caught-up]", () => {
    dismiss();
    focusQuestion();
  });
  document.addEventListener("lair:moved", dismiss);
  document.addEventListener("visibilitychange", noteSeen);
  document.addEventListener("lair:dropped", () => {
    away = true;
  });
}
