/** The menu's settings, and the buttons beside a question that change them. */
import { send } from "./api.js";
import { all, on, one } from "./dom.js";
import { pace, setPace } from "./playback.js";

const YEAR_S = 365 * 24 * 60 * 60;

/**
 * Changes a setting for every seat that this browser holds.
 * @param {string} name
 * @param {string | (string | null)[] | null | undefined} value
 */
async function set(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  if (name === "ties") document.cookie = `lair-ties=${value}; path=/; max-age=${YEAR_S}; samesite=lax`;
  for (const seat of one(".decision").dataset.held?.split(" ") ?? []) {
    if (!(await send("PUT", `seats/${seat}/${name}`, { [name]: value }))) return;
  }
}

export function listenForSettings() {
  for (const name of ["stops", "ties"]) {
    on("click", `[data-${name}]`, (button) => set(name, button.dataset[name]));
    on("change", `[name=${name}]`, (input) => set(name, input.getAttribute("value")));
  }
  on("change", "[name=orders]", () => {
    const given = all("[name=orders]:checked").map((box) => box.getAttribute("value"));
    set("orders", given);
  });
  on("change", "[name=pace]", (input) => setPace(input.getAttribute("value") ?? ""));
  one(`[name=pace][value=${pace()}]`).setAttribute("checked", "");
}
