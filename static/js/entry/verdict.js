// What the entry screen says about the hand: its result, on the Save button, and its problems.

import { setText } from "../dom.js";
import { signed } from "../text.js";
import { framePart } from "./pads.js";

const LETTERS_ON_A_LINE = 22;
const LETTERS_ON_TWO = matchMedia("(max-width: 359px)").matches ? 40 : 52; // In smaller type.

export class Verdict {
  constructor(form, texts) {
    this.form = form;
    this.texts = texts;
    this.button = form.querySelector(".primary");
    this.list = form.querySelector(".problems");
    this.working = form.querySelector(".working");
    this.zeros = form.querySelector(".zeros");
  }

  /** Whether the button stands ready to save an impossible hand, the player having been told. */
  get confirming() {
    return this.button.name === "confirm";
  }

  /** The hand has changed, so nothing that was said about it holds. */
  clear() {
    this.button.name = "";
    this.#label(this.texts.save);
    this.working.textContent = "";
    this.showProblems([]);
  }

  showResult({ name, summary, points, explanation = [] }) {
    // Where the names do not fit, the figures stand alone, and where those do not, the result's name.
    const labels = [summary, points.filter(Boolean).map(signed).join(", "), ""].map((result) => [this.texts.save, name, result].filter(Boolean).join(" · "));
    if (!this.confirming) this.#label(labels.find(({ length }) => length <= LETTERS_ON_TWO) ?? this.texts.save);
    this.working.textContent = explanation.join("\n");
  }

  /** Names those whose rows are blank, where that passes for 0. */
  showZeros(names) {
    setText(this.zeros, names.length ? `${this.texts.zeros} ${names.join(", ")}` : "");
  }

  /** After nothing but warnings, the same button asks to go ahead anyway. */
  refused(problems) {
    this.showProblems(problems);
    if (problems.some(({ level }) => level === "error")) return;
    this.button.name = "confirm";
    this.#label(this.texts.anyway);
  }

  showProblems(problems) {
    this.list.replaceChildren(
      ...problems.map(({ level, message }) => {
        const notice = framePart(".notice");
        notice.classList.add(level);
        notice.querySelector("span").textContent = message;
        return notice;
      }),
    );
    for (const field of this.form.querySelectorAll("[data-kind]")) {
      const named = problems.some((problem) => problem.field === field.name);
      field.ariaInvalid = named ? "true" : null;
      if (named) field.setAttribute("aria-describedby", this.list.id);
      else field.removeAttribute("aria-describedby");
    }
  }

  get hasProblems() {
    return this.list.childElementCount > 0;
  }

  #label(text) {
    // A line may break between two results, but not between a name and its figure.
    const label = text.replace(/ (?=[+−]\d)/g, "\u00a0");
    // WebKit drops a tap if the node under the finger is replaced between press and release.
    if (this.button.textContent !== label) this.button.firstChild.data = label;
    this.button.classList.toggle("wordy", text.length > LETTERS_ON_A_LINE);
  }
}
