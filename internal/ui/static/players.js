/** Seats: handing them over, links to them, resigning, and following the table to its start or its rematch. */
import { send, table, toast } from "./api.js";
import { announce } from "./chat.js";
import { maybe, on, one } from "./dom.js";
import { open } from "./inspector.js";

const FOLLOW_MS = 5000;

/** @param {HTMLElement} button */
const meant = ({ dataset }) => !dataset.confirm || confirm(dataset.confirm);

function closeDialog() {
  const dialog = one("#players");
  if (dialog instanceof HTMLDialogElement) dialog.close();
}

/**
 * @param {string} path
 * @param {object} body
 */
async function change(path, body) {
  if (!(await send("PUT", path, body))) closeDialog(); // it would hide the refusal
}

on("click", "[data-player]", (button) => {
  const player = button.closest(".hand-over")?.querySelector("select")?.value ?? button.dataset.player;
  if (meant(button)) change(`seats/${button.dataset.seat}`, { player });
});

on("click", "[data-rename]", ({ dataset }) => {
  const name = prompt(`Your name, up to ${dataset.longest} characters`, dataset.rename);
  if (name) change(`seats/${dataset.seat}`, { player: "human", name });
});

on("click", "[data-resign]", (button) => {
  const { seat } = button.dataset;
  if (!meant(button)) return;
  closeDialog();
  send("POST", seat ? `resign?seat=${seat}` : "resign", {});
});

on("click", "[data-link]", async ({ dataset }) => {
  const body = JSON.stringify({ kind: dataset.link, seat: dataset.seat ? Number(dataset.seat) : undefined });
  closeDialog();
  try {
    const response = await fetch(`/t/${table}/links`, { method: "POST", body });
    if (!response.ok) return toast(`${(await response.json()).detail}.`);
    one("#link-card").innerHTML = await response.text();
    open("link");
  } catch {
    toast("Lair did not answer. Try again in a moment.");
  }
});

let led = Boolean(maybe("[data-rematch]"));
let following = 0;

/** Someone who was looking when a friend started the rematch is taken along. */
function followRematch() {
  if (led || !maybe("[data-rematch]")) return;
  led = true;
  if (maybe("dialog[open], #say input:focus")) return announce("The rematch has begun.");
  announce("The rematch has begun. Taking you there…");
  one("[data-stay]").hidden = false;
  following = setTimeout(() => maybe("[data-rematch] button")?.click(), FOLLOW_MS);
}

on("click", "[data-stay]", (button) => {
  clearTimeout(following);
  announce("");
  button.hidden = true;
  maybe("[data-rematch] button")?.focus();
});

new MutationObserver(() => {
  // A waiting room that was offline when the game began has no board to draw it on.
  if (maybe("#gathering") && !maybe("[data-gathering]")) location.reload();
  followRematch();
}).observe(one("#decision"), { childList: true });
