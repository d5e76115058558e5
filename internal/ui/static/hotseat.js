/** The cover between hands that share a device. The server sends no hand until it is uncovered. */
import { send } from "./api.js";
import { all, maybe, on, one } from "./dom.js";
import { forgetInspected } from "./inspector.js";
import { connect } from "./live.js";

// The second half of a double click or tap must not lift a cover that the first half brought.
const SETTLE_MS = 400;

let seat = one(".decision").dataset.seat;
let coveredAt = -Infinity;

/** Clears away what the last player looked at. */
function forget() {
  forgetInspected();
  one("#missed").replaceChildren();
  one("#caption").textContent = "";
  one("#toast").hidden = true;
  for (const ghost of all(".departing")) ghost.remove();
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.id !== "players") dialog.close();
}

new MutationObserver(() => {
  const before = seat;
  seat = one(".decision").dataset.seat;
  if (seat === before || !maybe(".hands-covered")) return;
  coveredAt = performance.now();
  forget();
}).observe(one("#decision"), { childList: true });

const deliberate = () => performance.now() - coveredAt > SETTLE_MS;

on("click", "[data-uncover]", (button) => deliberate() && connect(button.dataset.uncover));

on("click", "[data-never-cover]", () => {
  if (
    deliberate() &&
    confirm("Show each hand as soon as it is asked? Players, in the menu, turns the cover on again.")
  ) {
    send("PUT", "cover", { cover: false });
  }
});

on("change", "[name=cover]", (box) => send("PUT", "cover", { cover: box.matches(":checked") }));
