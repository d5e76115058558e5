/** Copies a link. Over plain HTTP a browser withholds the clipboard, but still copies a selection. */
import { on } from "./dom.js";

const SAID_MS = 2500;

/** @param {HTMLInputElement} field */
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

on("click", "[data-copy]", async (button) => {
  const field = button.parentElement?.querySelector("input");
  if (!field) return;
  const copied = await copy(field);
  button.textContent = copied ? "Copied" : "Selected: copy it now";
  if (copied) button.focus();
  setTimeout(() => {
    button.textContent = "Copy";
  }, SAID_MS);
});

on("click", ".link-card input", (field) => field instanceof HTMLInputElement && field.select());
