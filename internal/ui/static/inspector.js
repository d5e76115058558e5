/** Says what things are: beside the table on pointing, and in a dialog on request. */
import { fragment } from "./api.js";
import { maybe, one } from "./dom.js";

/** @type {Map<string, string>} */
const known = new Map();
let wanted = "";
let featured = "";

/** @param {string} keys */
export async function about(keys) {
  const html = known.get(keys) || (await fragment("about", { keys }));
  known.set(keys, html);
  return html;
}

/** @param {HTMLElement} element */
export async function inspect(element) {
  const key = element.dataset.about?.split(",")[0];
  if (!key || key === wanted) return;
  wanted = key;
  const html = await about(key);
  if (key === wanted && html) one("#inspector").innerHTML = html;
}

const blank = maybe("#inspector")?.innerHTML ?? "";

/** Empties the inspector, of a card that is still on its way too. */
export function forgetInspected() {
  wanted = featured = "";
  one("#inspector").innerHTML = blank;
}

/** Shows what the game features, whenever that changes. */
export function feature() {
  const element = maybe("[data-featured]");
  if (!element || element.dataset.about === featured) return;
  featured = element.dataset.about ?? "";
  inspect(element);
}

/**
 * @param {HTMLElement} element
 * @param {Promise<string>} [reason] HTML that says why it cannot be used
 */
export async function enlarge(element, reason) {
  const keys = [element.dataset.about, element.dataset.ask].filter(Boolean).join();
  const parts = await Promise.all([reason, keys ? about(keys) : ""]);
  one("#zoom-title").textContent = element.dataset.title ?? "What this is";
  one("#zoomed").innerHTML = parts.join("") || "<p>Nothing yet.</p>";
  open("zoom");
}

/** @param {string} id */
export function open(id) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.id !== id) dialog.close();
    else if (!dialog.open) dialog.showModal();
  }
}
