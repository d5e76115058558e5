/** Keeps the page connected to its table, and says when it is not. */
import { table } from "./api.js";
import { one } from "./dom.js";
import { enqueue, isPartial, skip } from "./playback.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;
// The server speaks every ten seconds. A connection that a network has dropped never closes by itself.
const SILENCE_MS = 25_000;
const RELOAD = 4404;

/** @type {WebSocket | undefined} */
let socket;
let timer = 0;
let retryMs = FIRST_RETRY_MS;

/**
 * Tells the table something that may be lost, such as where the player points.
 * @param {object} message
 */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {string} [seat] another of this browser's seats to look through */
export function connect(seat) {
  hangUp();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const shown = one(".decision").dataset;
  const query = seat || isPartial() ? `as=${seat ?? shown.seat}` : `as=${shown.seat}&version=${shown.version}`;
  socket = new WebSocket(`${scheme}://${location.host}/t/${table}/live?${query}`);
  socket.onopen = opened;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => (code === RELOAD ? location.reload() : dropped());
  expectWord();
}

function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = undefined;
}

function expectWord() {
  clearTimeout(timer);
  timer = setTimeout(dropped, SILENCE_MS);
}

function opened() {
  if (!one("#offline").hidden) one("#toast").hidden = true; // it told of the outage
  one("#offline").hidden = true;
  retryMs = FIRST_RETRY_MS;
  document.body.classList.add("connected");
  document.dispatchEvent(new CustomEvent("lair:connected"));
}

/**
 * Plays a message's frames, and passes each other key on as the event lair:KEY.
 * @param {{frames?: import("./playback.js").Frame[]}} message
 */
function receive({ frames, ...others }) {
  expectWord();
  if (frames) enqueue(frames);
  if (frames && document.hidden) skip(); // nobody is watching, and the title must say whose turn it is
  for (const [key, detail] of Object.entries(others)) {
    document.dispatchEvent(new CustomEvent(`lair:${key}`, { detail }));
  }
}

function dropped() {
  hangUp();
  document.body.classList.remove("connected");
  if (retryMs > FIRST_RETRY_MS || !navigator.onLine) one("#offline").hidden = false; // one blip is not worth a banner
  document.dispatchEvent(new CustomEvent("lair:dropped"));
  timer = setTimeout(catchUp, retryMs);
  retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
}

/** Connects afresh, from the last version received. */
export function catchUp() {
  skip();
  connect();
}

addEventListener("offline", dropped);
addEventListener("online", catchUp);
document.addEventListener("lair:stale", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || socket || catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
