/** Small helpers for finding elements. An SVG element passes for an HTML one: the scripts use only what they share. */

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function one(selector) {
  const element = maybe(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function maybe(selector) {
  return document.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Calls handle for each event of a type that happens inside a match of selector.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}
