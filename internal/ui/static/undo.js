/** Undo, and the rewind that a table may agree on where undo stops. */
import { send, toast } from "./api.js";
import { on, one } from "./dom.js";
import { open } from "./inspector.js";

const version = () => Number(one(".decision").dataset.version);

export function listenForUndo() {
  on("click", "[data-undo]", ({ dataset }, event) => {
    if (event instanceof UIEvent && event.detail > 1) return; // a double click means one undo
    if (!dataset.undo) send("POST", "undo", { version: version(), action: true });
    else if ("rewindable" in dataset) open("undo");
    else toast(dataset.undo);
  });
  on("click", "[data-ask-rewind]", ({ dataset }) =>
    send("POST", "rewind", { version: version(), allow: "allow" in dataset }),
  );
  on("click", "[data-rewind]", ({ dataset }) =>
    send("PUT", "rewind", { id: dataset.rewind, agree: dataset.agree === "true" }),
  );
  on("change", "[name=rewinds]", (box) => send("PUT", "rewinds", { allowed: box.matches(":checked") }));
}
