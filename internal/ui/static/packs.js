/** The page of packs: sending a file once it is chosen, and going from a fault to its line. */
import "./forms.js";
import "./packchoice.js";
import { on, one } from "./dom.js";

const text = /** @type {HTMLTextAreaElement} */ (one("#add-pack textarea"));

on("submit", "#add-pack", () => {
  one("#pack-wait").textContent = "Checking it, and playing some games with it…";
});

addEventListener("pageshow", () => {
  one("#pack-wait").textContent = "";
  /** @type {HTMLInputElement} */ (one("#add-pack [type=file]")).value = ""; // so that the same file can be chosen again
});

on("click", ".faults [data-line]", (link, event) => {
  event.preventDefault();
  const lines = text.value.split("\n");
  const above = lines.slice(0, Number(link.dataset.line) - 1);
  const before = [...(lines[above.length] ?? "")].slice(0, Number(link.dataset.column) - 1).join("");
  const at = [...above, before].join("\n").length;
  text.focus();
  text.setSelectionRange(at, at + (text.value.slice(at).match(/^[^\s,:\]}]*/)?.[0].length ?? 0));
  text.scrollTop = (text.scrollHeight * above.length) / lines.length - text.clientHeight / 2;
});
