/** Asks for hints, and marks on the table what the advised move refers to. */
import { send } from "./api.js";
import { all, maybe, on, one } from "./dom.js";
import { reveal } from "./map.js";

let asked = "";

export function listenForHints() {
  on("click", "[data-ask-hint]", async (button) => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    button.textContent = "Thinking…";
    asked = one(".decision").dataset.decision ?? "";
    if (await send("POST", "hints", { decision: asked })) return;
    button.ariaBusy = null;
    button.textContent = "Hint";
  });
}

export function showHint() {
  const advice = maybe("[data-advises]");
  const things = advice?.dataset.advises?.split(" ") ?? [];
  for (const element of all("[data-thing], [data-plays]")) {
    const { thing, plays } = element.dataset;
    const advised = (thing && things.includes(thing)) || (plays && plays === advice?.dataset.option);
    element.classList.toggle("advised", Boolean(advised));
  }
  if (!advice || asked !== one(".decision").dataset.decision) return;
  asked = "";
  advice.focus();
  reveal(maybe("#board .advised"));
  maybe("#hand .advised")?.scrollIntoView({ block: "nearest", inline: "center" });
}
