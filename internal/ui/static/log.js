/** Lets the arrow keys go through the log's links, so that the whole log is one tab stop. */
import { all, one } from "./dom.js";

const log = one("#log");

log.addEventListener("keydown", (event) => {
  const links = all("a", log);
  const at = links.findIndex((link) => link.matches(":focus"));
  /** @type {Record<string, number>} */
  const places = {
    ArrowUp: at < 0 ? lastInView(links) : Math.max(at - 1, 0),
    ArrowDown: at < 0 ? lastInView(links) : Math.min(at + 1, links.length - 1),
    Home: 0,
    End: links.length - 1,
  };
  if (!(event.key in places)) return;
  event.preventDefault();
  event.stopPropagation();
  links[places[event.key]]?.focus();
});

/** @param {HTMLElement[]} links */
function lastInView(links) {
  const bottom = Math.min(log.getBoundingClientRect().bottom, innerHeight);
  return links.findLastIndex((link) => link.getBoundingClientRect().bottom <= bottom + 1);
}
