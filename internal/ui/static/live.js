/** Keeps the page connected to its table. */
import { table } from "./api.js";
import { one } from "./dom.js";
import { enqueue, skip } from "./playback.js";

const RETRY_MS = 1000;
const TABLE_GONE = 4404;

export function connect() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const version = one(".decision").dataset.version;
  const socket = new WebSocket(`${scheme}://${location.host}/t/${table}/live?version=${version}`);
  socket.onopen = () => {
    one("#offline").hidden = true;
    document.body.classList.add("connected");
  };
  socket.onmessage = (message) => enqueue(JSON.parse(message.data).frames);
  socket.onclose = (event) => {
    document.body.classList.remove("connected");
    if (event.code === TABLE_GONE) return location.reload();
    setTimeout(() => {
      one("#offline").hidden = false;
      skip(); // so that the version on the page is the last one received
      connect();
    }, RETRY_MS);
  };
}
