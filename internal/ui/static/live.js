/** Keeps the page connected to its table. */
import { table } from "./api.js";
import { one } from "./dom.js";
import { enqueue, skip } from "./playback.js";

const RETRY_MS = 1000;
const RELOAD = 4404;

let hangUp = () => {};

/** @param {string} [seat] another of this browser's seats to look through */
export function connect(seat) {
  hangUp();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const shown = one(".decision").dataset;
  const query = seat ? `as=${seat}` : `as=${shown.seat}&version=${shown.version}`;
  const socket = new WebSocket(`${scheme}://${location.host}/t/${table}/live?${query}`);
  let retry = 0;
  hangUp = () => {
    clearTimeout(retry);
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
  socket.onopen = () => {
    if (!one("#offline").hidden) one("#toast").hidden = true; // it told of the outage
    one("#offline").hidden = true;
    document.body.classList.add("connected");
  };
  socket.onmessage = (message) => enqueue(JSON.parse(message.data).frames);
  socket.onclose = (event) => {
    document.body.classList.remove("connected");
    if (event.code === RELOAD) return location.reload();
    retry = setTimeout(() => {
      one("#offline").hidden = false;
      skip(); // so that the version on the page is the last one received
      connect();
    }, RETRY_MS);
  };
}
