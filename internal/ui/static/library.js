/** The library: filters that its address keeps, and each entry's YAML. */
import "./packchoice.js";
import "./reference-page.js";
import { copyFrom } from "./copy.js";
import { all, on, one } from "./dom.js";
import { search } from "./reference.js";

/** @param {string} id */
const open = (id) => /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal();
const yaml = /** @type {HTMLTextAreaElement} */ (one("#yaml textarea"));

/** This page's address with the filters as they stand. */
function address() {
  const url = new URL(location.href);
  for (const filter of /** @type {HTMLInputElement[]} */ (all(".ref-tools [name]"))) {
    if (filter.value) url.searchParams.set(filter.name, filter.value);
    else url.searchParams.delete(filter.name);
  }
  return url;
}

on("change", ".ref-tools", () => {
  search();
  history.replaceState(null, "", address());
});

on("change", "[data-filter]", () => {
  one(".ref-text").scrollTop = 0;
});

on("click", "[data-spoilers]", (button) => {
  const url = address();
  url.searchParams.set("spoilers", button.dataset.spoilers ?? "");
  location.replace(url);
});

on("click", "[data-open]", (button) => open(button.dataset.open ?? ""));

on("click", "[data-yaml]", (button) => {
  one("#yaml-title").textContent = button.closest("[data-name]")?.getAttribute("data-name") ?? "";
  yaml.value = button.dataset.yaml ?? "";
  open("yaml");
  yaml.scrollTop = 0;
});

on("click", "[data-copy-yaml]", (button) => copyFrom(yaml, button));

if (!location.hash) search();
