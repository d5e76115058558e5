/** Shows what an option would do before it is played. */
import { fragment } from "./api.js";
import { maybe } from "./dom.js";
import { foreseen, playedBy, thingAt } from "./picker.js";

// A pointer that only passes over something, or clicks at once, needs no preview.
const LINGER_MS = 30;

/** @type {HTMLElement | undefined} */
let wanted;
/** @type {HTMLElement | undefined} */
let shown;

/** @param {HTMLElement} option */
export const isPreviewed = (option) => option === shown;

/**
 * Previews the option under the pointer or focus, or else the one picked.
 * @param {EventTarget | null | undefined} target
 */
export async function preview(target) {
  const button = target instanceof Element ? target.closest("[data-things]") : null;
  const plain = target instanceof Element ? playedBy(target) : undefined;
  const option = button instanceof HTMLElement ? button : (plain ?? foreseen(thingAt(target)));
  const [box, decision] = [maybe("#preview"), maybe(".decision")];
  if (!box || !decision || option === wanted) return;
  wanted = option;
  if (option) await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
  if (option !== wanted || decision.classList.contains("sent")) return;
  const seat = option?.dataset.seat ?? decision.dataset.seat ?? "";
  const html = option ? await fragment("preview", { option: option.dataset.option ?? "", as: seat }) : "";
  if (option !== wanted) return;
  shown = option;
  box.innerHTML = html;
  // A bar that shrank again could uncover what was pointed at, and flicker.
  if (html && !decision.matches(".listed, .picking")) decision.style.minHeight = `${decision.offsetHeight}px`;
}
