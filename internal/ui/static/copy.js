/** Copies a link or a text. Over plain HTTP a browser withholds the clipboard, but still copies a selection. */
import { on } from "./dom.js";

const SAID_MS = 2500;

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  field.select();
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} button says how it went
 */
export async function copyFrom(field, button) {
  const copied = await copy(field);
  button.textContent = copied ? "Copied" : "Selected: copy it now";
  if (copied) button.focus();
  setTimeout(() => {
    button.textContent = "Copy";
  }, SAID_MS);
}

on("click", "[data-copy]", (button) => {
  const field = button.parentElement?.querySelector("input");
  if (field) copyFrom(field, button);
});

on("click", ".link-card input", (field) => field instanceof HTMLInputElement && field.select());
