/** The lobby works as plain forms; this smooths them. */
import "./forms.js";
import "./packchoice.js";
import { all, on } from "./dom.js";

// Of a group of variants only one can be on.
on("change", "[data-group]", (ticked) => {
  for (const box of all("[data-group]", ticked.closest("form") ?? document)) {
    const rival = box !== ticked && box.dataset.group === ticked.dataset.group;
    if (rival && box instanceof HTMLInputElement) box.checked = false;
  }
});

/**
 * Shows a field, or hides it and keeps it from being sent.
 * @param {HTMLElement} field
 * @param {boolean} shown
 */
function offer(field, shown) {
  field.hidden = !shown;
  for (const control of all("input, select", field)) control.toggleAttribute("disabled", !shown);
}

/**
 * Moves a list's locked values out of their template, or back. Not every browser can hide an option.
 * @param {HTMLTemplateElement} template
 * @param {boolean} opened
 */
function offerLocked(template, opened) {
  const list = template.previousElementSibling;
  if (opened) list?.append(template.content);
  else if (list) template.content.append(...all("[data-locked]", list));
}

/**
 * Leaves a form with the seats and options that apply to what is chosen.
 * @param {HTMLElement} form
 */
function tidy(form) {
  if (!(form instanceof HTMLFormElement)) return;
  const chosen = new FormData(form);
  const opened = all("[data-opens-all]", form).some(
    (list) => chosen.get(list.getAttribute("name") ?? "") === list.dataset.opensAll,
  );
  for (const seat of all("[data-seat]", form)) offer(seat, Number(seat.dataset.seat) < Number(chosen.get("players")));
  for (const template of form.querySelectorAll("template")) offerLocked(template, opened);
  for (const option of all("[data-scenarios]", form)) {
    const { scenarios, players, locked } = option.dataset;
    const applies = !scenarios || scenarios.split(" ").includes(String(chosen.get("scenario")));
    const seated = Number(players) <= Number(chosen.get("players"));
    offer(option, applies && seated && (opened || locked === undefined));
  }
  for (const summary of all(".scenario-summary", form)) {
    summary.textContent = all("[data-summary]:checked", form)[0]?.dataset.summary ?? "";
  }
}

on("change", ".new-game", tidy);

/** @param {HTMLFormElement} form */
const queryOf = (form) =>
  String(new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`])));

/**
 * Redraws a form with the scenarios and options of its packs. Its list of packs stays, with the focus.
 * @param {HTMLElement} form
 */
async function redraw(form) {
  if (!(form instanceof HTMLFormElement)) return;
  const asked = queryOf(form);
  form.ariaBusy = "true";
  const response = await fetch(`/new-game?${asked}`).catch(() => undefined);
  const html = response?.ok ? await response.text() : "";
  if (html && asked !== queryOf(form)) return redraw(form);
  form.ariaBusy = null;
  const [list, fresh] = [form, new DOMParser().parseFromString(html, "text/html")].map(
    (within) => all(".pack-choice", within)[0],
  );
  if (!list || !fresh) return;
  while (list.nextSibling) list.nextSibling.remove();
  while (fresh.nextSibling) form.append(fresh.nextSibling);
  for (const link of all("[href^='/library/']", form)) {
    link.setAttribute("href", all("[href^='/library/']", fresh.ownerDocument)[0]?.getAttribute("href") ?? "");
  }
  tidy(form);
}

on("packs", ".new-game", redraw);

// Coming back from a table must show how that game stands now.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
  else all(".new-game").forEach(tidy);
});
all(".new-game").forEach(tidy);

const REFRESH_MS = 10_000;

/** Brings the lists of tables and the tab's title up to date, keeping the focus. */
async function refreshLists() {
  const response = await fetch("/lists").catch(() => undefined);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = fresh.title;
  for (const list of all("#running, #finished")) {
    const html = fresh.getElementById(list.id)?.innerHTML ?? "";
    if (html === list.innerHTML) continue;
    const focused = list.querySelector(":focus")?.closest("[href], [action]");
    const address = focused?.getAttribute("href") ?? focused?.getAttribute("action");
    list.innerHTML = html;
    if (address) all(`[href="${address}"], [action="${address}"] button`, list)[0]?.focus({ preventScroll: true });
  }
}

setInterval(refreshLists, REFRESH_MS);
document.addEventListener("visibilitychange", () => document.hidden || refreshLists());
