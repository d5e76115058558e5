/** Keeps a list of packs in the order in which they are laid, with the ticked ones first. */
import { all, on } from "./dom.js";

/**
 * Moves an item without losing the focus, and says that the choice has changed.
 * @param {HTMLElement} item
 * @param {Element | null} before
 */
function move(item, before) {
  if (before !== item) item.parentElement?.insertBefore(item, before);
  all("input", item)[0]?.focus();
  item.dispatchEvent(new Event("packs", { bubbles: true }));
}

on("change", ".pack-choice li", (item) => {
  const others = all("li", item.parentElement ?? item).filter((other) => other !== item);
  move(item, others.find((other) => !other.querySelector(":checked")) ?? null);
});

on("click", ".pack-choice [data-earlier]", (button) => {
  const item = button.closest("li");
  if (item?.previousElementSibling) move(item, item.previousElementSibling);
});
