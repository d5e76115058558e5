/** The lobby works as plain forms; this smooths them. */
import { all, on } from "./dom.js";

on("submit", "[data-confirm]", (form, event) => {
  if (!confirm(form.dataset.confirm)) event.preventDefault();
});

on("change", "input[type=file]", (input) => input.closest("form")?.submit());

// Of a group of variants only one can be on.
on("change", "[data-group]", (ticked) => {
  for (const box of all("[data-group]")) {
    const rival = box !== ticked && box.dataset.group === ticked.dataset.group;
    if (rival && box instanceof HTMLInputElement) box.checked = false;
  }
});

// Coming back from a table must show how that game stands now.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
