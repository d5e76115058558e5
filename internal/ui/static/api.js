/** Requests to the table that this page shows. */
import { one } from "./dom.js";

export const table = document.body.dataset.table;

const TOAST_MS = 6000;
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = one("#toast");
  element.textContent = message.charAt(0).toUpperCase() + message.slice(1);
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    element.hidden = true;
  }, TOAST_MS);
}

/**
 * Sends a change. Its result comes back over the live connection.
 * @param {string} method
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean>} whether it was taken
 */
export async function send(method, path, body) {
  try {
    const response = await fetch(`/api/v1/tables/${table}/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) toast(`${(await response.json()).detail}.`);
    return response.ok;
  } catch {
    toast("Lair did not answer. Try again in a moment.");
    return false;
  }
}

/**
 * Fetches a piece of the page, which is empty if there is none.
 * @param {string} path
 * @param {Record<string, string>} query
 */
export async function fragment(path, query) {
  try {
    const response = await fetch(`/t/${table}/${path}?${new URLSearchParams(query)}`);
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}
