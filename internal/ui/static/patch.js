/** Replaces only what has changed in a region, since styling a whole map again takes longer than a frame. */

/** @type {WeakMap<Element, DocumentFragment>} each region as the server last sent it, untouched by the scripts */
const sent = new WeakMap();

/**
 * @param {Element} region
 * @param {string} html
 */
export function patch(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const [was, now] = [sent.get(region), template.content];
  sent.set(region, now);
  if (was?.childNodes.length === now.childNodes.length) patchChildren(region, was, now);
  else region.replaceChildren(document.importNode(now, true));
}

/**
 * The scripts only ever add children after the server's, so the three trees pair up by place.
 * @param {Node} shown
 * @param {Node} was
 * @param {Node} now
 */
function patchChildren(shown, was, now) {
  now.childNodes.forEach((fresh, i) => {
    const [old, live] = [was.childNodes[i], shown.childNodes[i]];
    if (fresh.isEqualNode(old)) return;
    const sameShell =
      fresh.childNodes.length === old.childNodes.length && fresh.cloneNode().isEqualNode(old.cloneNode());
    if (sameShell) patchChildren(live, old, fresh);
    else live.replaceWith(document.importNode(fresh, true));
  });
}
