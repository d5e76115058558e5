/** Turns a thing that is no button into one, for the keyboard and screen readers, while it can be pressed. */

const BORROWED = ["role", "aria-label", "aria-pressed", "aria-roledescription", "tabindex"];

/** @type {WeakMap<Element, (string | null)[]>} what each pressable thing had before */
const before = new WeakMap();

/** @param {Element} element */
export const isPressable = (element) => before.has(element);

/**
 * @param {HTMLElement} element
 * @param {boolean | undefined} pressed undefined if it cannot be pressed
 */
export function makePressable(element, pressed) {
  if (element instanceof HTMLButtonElement) {
    element.ariaPressed = pressed === undefined ? null : String(pressed);
    return;
  }
  restore(element, pressed !== undefined);
  if (pressed === undefined) return;
  element.tabIndex = 0;
  // A button's contents cannot be reached, so one that holds others stays a group.
  if (element.querySelector(".can-pick, .picked, button")) {
    element.role = "group";
    element.ariaRoleDescription = pressed ? "picked" : "can be picked";
    return;
  }
  element.role = "button";
  element.ariaPressed = String(pressed);
  if (element.ariaLabel && element.textContent?.trim()) sayAfterText(element);
}

/**
 * Keeps a button's visible text in its name, since that is what people say to press it by voice.
 * @param {HTMLElement} element
 */
function sayAfterText(element) {
  const said = document.createElement("span");
  said.className = "said";
  said.textContent = ` ${element.ariaLabel}`;
  element.ariaLabel = null;
  element.append(said);
}

/**
 * @param {HTMLElement} element
 * @param {boolean} staysPressable
 */
function restore(element, staysPressable) {
  const had = before.get(element);
  if (!had) {
    if (staysPressable) {
      const own = BORROWED.map((name) => element.getAttribute(name));
      before.set(element, own);
    }
    return;
  }
  element.querySelector(":scope > .said")?.remove();
  BORROWED.forEach((name, i) => {
    if (name === "tabindex" && staysPressable) return; // or it would lose the focus
    if (had[i] === null) element.removeAttribute(name);
    else element.setAttribute(name, had[i]);
  });
  if (!staysPressable) before.delete(element);
}
