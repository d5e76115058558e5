/** What a screen reader needs: news of each move, the table as text, and a way to the question. */
import { fragment } from "./api.js";
import { all, maybe, on, one } from "./dom.js";
import { open } from "./inspector.js";

// Of a long run only the end is read out. The log has the rest.
const MOST_LINES = 12;

/** @type {string[]} */
let news = [];
let announced = "";

/** @param {string} html new lines of the log */
export function hear(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  news.push(...all("li", template.content).map((line) => line.textContent ?? ""));
}

/**
 * Reads out what has happened since the page was last at rest, and then what is asked.
 * @param {boolean} focused whether the focus has just gone to the question, which reads it anyway
 */
export function announce(focused) {
  const skipped = news.length - MOST_LINES;
  const lines = [...(skipped > 0 ? [`${skipped} earlier lines are in the log.`] : []), ...news.slice(-MOST_LINES)];
  const prompt = maybe(".decision .prompt, .decision .ending")?.textContent ?? "";
  const question = one(".decision").dataset.decision ?? prompt;
  if (question !== announced && !focused) lines.push(prompt);
  [news, announced] = [[], question];
  if (lines.length === 0) return;
  const paragraph = document.createElement("p");
  paragraph.textContent = lines.join(" ");
  one("#announcer").replaceChildren(paragraph);
}

/** Puts the focus on the question, or on whatever stands in its place. */
export function focusQuestion() {
  const question = maybe(".decision .prompt, .decision .ending");
  if (question) question.tabIndex = -1;
  question?.focus({ preventScroll: true });
}

export function listenForReaders() {
  on("click", "[data-to-question]", focusQuestion);
  on("click", "[data-in-words]", async () => {
    const words = await fragment("words", { as: one(".decision").dataset.seat ?? "" });
    one("#in-words").innerHTML = words || "<p>Lair cannot be reached.</p>";
    open("words");
    one("#in-words").focus();
  });
}
