/** What the lobby's forms share: asking before a deletion, and sending a file once it is chosen. */
import { on } from "./dom.js";

on("submit", "[data-confirm]", (form, event) => {
  if (!confirm(form.dataset.confirm)) event.preventDefault();
});

on("change", "input[type=file]", (input) => input.closest("form")?.requestSubmit());
