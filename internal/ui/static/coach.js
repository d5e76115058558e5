/** Says a guided game's advice one thing at a time, and leads the player to the suggested move. */
import { all, maybe, on, one } from "./dom.js";
import { mark } from "./marker.js";
import { finishedBy } from "./picker.js";

const storageKey = `lessons ${document.body.dataset.table}`;
/** @type {Record<string, number>} the position at which each lesson was said */
const said = JSON.parse(localStorage.getItem(storageKey) ?? "{}");
let position = -1;
let page = 0;

/** A lesson is due unless it was said earlier in the game as it now stands. @param {string} id */
const isDue = (id) => (said[id] ?? position) >= position;

/** @param {string} id */
function remember(id) {
  if (said[id] === position) return;
  said[id] = position;
  localStorage.setItem(storageKey, JSON.stringify(said));
}

const lessons = () =>
  all("#coaching [data-lesson]")
    .filter((lesson) => isDue(lesson.dataset.lesson ?? ""))
    .slice(0, Number(one("#coaching [data-most]").dataset.most));

function suggested() {
  const id = maybe("#coaching [data-suggests]")?.dataset.suggests;
  return all(".decision [data-option]").find((button) => button.dataset.option === id);
}

/** @param {string} selector */
const visible = (selector) => all(selector).find((element) => element.getClientRects().length > 0);

/**
 * What to press next on the way to an option, whatever has been picked so far.
 * @param {HTMLElement} button
 */
function nextPress(button) {
  const things = button.dataset.things?.split(" ") ?? [];
  const strayed = all(".picked:not(.given)").some((picked) => !things.includes(picked.dataset.thing ?? ""));
  if (strayed) return visible("[data-unpick]");
  if (!button.hidden) return button;
  const picked = all(".picked").map((element) => element.dataset.thing);
  const thing = `[data-thing="${things.find((name) => !picked.includes(name))}"]`;
  const element = visible(`.can-pick${thing}`) ?? visible(thing);
  // With something picked already, the same click may play another move.
  return element && (finishedBy(element) ?? button) === button ? element : visible("[data-list]");
}

/** @param {HTMLElement | undefined} press */
function gesture(press) {
  if (press?.matches("[data-unpick]")) return "Your own pick is allowed too. For mine, press Cancel.";
  if (press?.matches("[data-list]")) return "It is in the list of moves.";
  return press?.matches("[data-things].primary") ? "Now confirm it." : "";
}

/**
 * @param {HTMLElement | undefined} lesson
 * @param {string} [move] said after it, in bold
 * @param {string} [how]
 */
function say(lesson, move = "", how = "") {
  const [says, bold, text] = [one("#coach-says"), document.createElement("strong"), lesson?.textContent ?? ""];
  one("#coach-rule").hidden = !lesson?.dataset.rule;
  one("#coach-rule").setAttribute("href", lesson?.dataset.rule ?? "");
  if (says.textContent === `${text} ${move} ${how}`) return;
  bold.textContent = move;
  says.replaceChildren(`${text} `, bold, ` ${how}`);
}

/** @param {string[]} shown the buttons' ids, without their prefix */
function offer(shown) {
  for (const name of ["back", "next", "play", "onward"]) one(`#coach-${name}`).hidden = !shown.includes(name);
}

/** After a reload or an undo, goes on from the last thing that was said here. */
function openPosition() {
  const now = Number(one("#coaching [data-position]").dataset.position);
  if (now === position) return;
  position = now;
  const last = lessons().findLastIndex((lesson) => said[lesson.dataset.lesson ?? ""] === position);
  page = said[`move ${position}`] === position ? lessons().length : Math.max(last, 0);
}

function show() {
  if (document.body.classList.contains("in-playback") || !maybe("#coaching [data-position]")) {
    document.body.classList.add("coach-waits");
    offer([]);
    return mark(undefined);
  }
  document.body.classList.remove("coach-waits");
  openPosition();
  if (maybe(".decision.picking")) page = lessons().length; // the player is ahead of the coach
  const [lesson, back] = [lessons()[page], page > 0 ? "back" : ""];
  if (!lesson) return showMove(back);
  remember(lesson.dataset.lesson ?? "");
  say(lesson);
  offer([back, "next"]);
  mark(one("#coach-next"), lesson.dataset.shows ? visible(lesson.dataset.shows) : undefined);
}

/** @param {string} back */
function showMove(back) {
  const [button, reason, move] = [suggested(), maybe("#coaching [data-reason]"), one("#coaching [data-suggests]")];
  const explained = reason && isDue(reason.dataset.reason ?? "");
  if (explained) remember(reason.dataset.reason ?? "");
  if (back) remember(`move ${position}`);
  const [over, press] = [maybe(".decision[data-over]"), button && nextPress(button)];
  const how = gesture(press);
  say(explained && !how ? reason : undefined, move.textContent ?? "", how);
  offer([maybe(".decision.picking") ? "" : back, button ? "play" : "", over ? "onward" : ""]);
  if (over) mark(one("#coach-onward a"));
  else mark(maybe(".decision.sent") ? undefined : press);
}

/** @param {number} step */
function turnPage(step) {
  page += step;
  show();
  maybe("[data-coached]")?.focus({ preventScroll: true }); // the button that was pressed may have gone
}

on("click", "#coach-next", () => turnPage(1));
on("click", "#coach-back", () => turnPage(-1));
on("click", "#coach-play", (_, event) => event instanceof MouseEvent && event.detail < 2 && suggested()?.click());

// Every swap, pick and pause changes the question's element or the body's class.
const changes = new MutationObserver(() => {
  show();
  changes.takeRecords();
});
changes.observe(document.body, { attributeFilter: ["class"] });
changes.observe(one("#decision"), { subtree: true, childList: true, attributeFilter: ["class", "hidden"] });
changes.observe(one("#coaching"), { childList: true });
show();
