/** Who is at the table, and what they say. */
import { send, table } from "./api.js";
import { all, maybe, on, one } from "./dom.js";
import { send as tell } from "./live.js";

const HEARD_MS = 7000;
const readKey = `chat-read-${table}`;

let fading = 0;

/**
 * Shows a line for a few seconds, and has a screen reader say it.
 * @param {string} text
 */
export function announce(text) {
  one("#heard").textContent = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(() => announce(""), HEARD_MS);
}

/**
 * Sends a message or a pointing, in the name of whoever has a shared device now.
 * @param {string} path
 * @param {object} body
 */
export function speak(path, body) {
  const { held, seat } = one(".decision").dataset;
  return send("POST", held === seat ? `${path}?seat=${seat}` : path, body);
}

const latest = () => Number(maybe("#messages li:last-child")?.dataset.number ?? 0);

function unread() {
  const read = Number(localStorage.getItem(readKey));
  return all("#messages li:not(.mine)").filter((line) => Number(line.dataset.number) > read);
}

function countUnread() {
  if (!one("#chat").hidden && latest()) localStorage.setItem(readKey, String(latest()));
  const count = unread().length;
  one("#unread").innerHTML = count ? ` ${count}<span class="unseen"> unread</span>` : "";
}

function scrollDown() {
  one("#chat-scroll").scrollTop = one("#chat-scroll").scrollHeight;
}

/** @param {boolean} shown */
export function showChat(shown) {
  one("#chat").hidden = !shown;
  one("#toggle-chat").ariaExpanded = String(shown);
  if (shown) announce("");
  scrollDown();
  countUnread();
}

/** @param {HTMLTimeElement} time */
function wordTime(time) {
  const sent = new Date(time.dateTime);
  const today = sent.toDateString() === new Date().toDateString();
  time.textContent = sent.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
}

/** @param {string} html */
function hear(html) {
  const scroller = one("#chat-scroll");
  const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
  one("#messages").insertAdjacentHTML("beforeend", html);
  for (const time of one("#messages").querySelectorAll("time")) if (!time.textContent) wordTime(time);
  if (following || maybe("#messages .mine:last-child")) scrollDown();
  countUnread();
  const last = unread().at(-1);
  if (last) announce(`${last.querySelector("strong")?.textContent}: ${last.querySelector("p")?.textContent}`);
}

document.addEventListener("lair:connected", () => tell({ heard: latest() }));
document.addEventListener("lair:chat", (event) => hear(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("lair:present", (event) => {
  one("#present").innerHTML = /** @type {CustomEvent} */ (event).detail;
});

on("click", "#toggle-chat", () => {
  const opening = Boolean(one("#chat").hidden);
  showChat(opening);
  if (opening) (maybe("#say input") ?? one("#chat-scroll")).focus();
});

on("submit", "#say", async (form, event) => {
  event.preventDefault();
  const field = form.querySelector("input");
  if (!field?.value.trim()) return;
  const text = field.value;
  field.value = "";
  if (!(await speak("chat", { text }))) field.value ||= text;
});

// Keys in the chat are not the game's.
one("#chat").addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (event.key !== "Escape") return;
  showChat(false);
  one("#toggle-chat").focus();
});
