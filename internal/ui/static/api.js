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

const ANSWER_MS = 10_000;
const RESEND_MS = 1000;
const CONFLICT = 409;
// What a proxy answers while Lair is away.
const GATEWAY_FAULTS = [502, 504];

/**
 * Sends a change once. Its result comes back over the live connection.
 * @param {string} method
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean>} whether it was taken
 */
export async function send(method, path, body) {
  const taken = await attempt(method, path, body);
  if (taken === undefined) toast("Lair did not answer. Try again in a moment.");
  return taken ?? false;
}

/**
 * Sends a move until Lair answers. That is safe, since it names its decision and so counts once.
 * @param {{decision?: string, option?: string}} move
 * @param {() => boolean} stillAsked
 * @returns {Promise<boolean>} whether it was taken
 */
export async function sendMove(move, stillAsked) {
  for (;;) {
    const taken = await attempt("POST", "moves", move);
    if (taken !== undefined) return taken;
    if (stillAsked()) toast("Your move will be sent as soon as Lair can be reached.");
    await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    if (!stillAsked()) return false;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean | undefined>} whether it was taken, if Lair answered
 */
async function attempt(method, path, body) {
  try {
    const response = await fetch(`/api/v1/tables/${table}/${path}`, {
      method,
      headers: { "Content-Type": "application/json", Prefer: "return=minimal" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    if (GATEWAY_FAULTS.includes(response.status)) return undefined;
    if (response.status === CONFLICT && path === "moves") {
      toast("That question had already closed, so your move was not made. This is the table as it stands.");
      document.dispatchEvent(new CustomEvent("lair:stale"));
    } else if (!response.ok) toast(`${(await response.json()).detail}.`);
    return response.ok;
  } catch {
    return undefined;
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
