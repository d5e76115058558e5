/**
 * Applies ui.InlineStyle and ui.StyleThing through the CSSOM, since the Content-Security-Policy bars styles in HTML.
 * It runs before the body is parsed, and an observer is called before each paint, so nothing shows out of place.
 */
{
  /** @type {WeakSet<Element>} */
  const styled = new WeakSet();
  const sheet = new CSSStyleSheet();
  let sheetText = "";

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

  const restyle = () => {
    observer.takeRecords();
    for (const element of all("[data-style]")) {
      if (!styled.has(element)) element.style.cssText += element.dataset.style;
      styled.add(element);
    }
    const text = all("[data-style-thing]")
      .map(({ dataset }) => `[data-thing="${CSS.escape(dataset.styleThing ?? "")}"]{${dataset.declarations}}`)
      .join("");
    if (text !== sheetText) sheet.replaceSync(text);
    sheetText = text;
  };

  const observer = new MutationObserver(restyle);
  observer.observe(document, { childList: true, subtree: true });
  document.addEventListener("lair:restyle", restyle);
  document.adoptedStyleSheets = [sheet];
}
