// A move as it is entered on the pad: the answers so far, and the number that is being keyed in.

import { noteSend } from "../double_tap.js";
import { agreesTo } from "../warning.js";
import { press, readAmount } from "./amount.js";
import { follow } from "./answers.js";
import { amountBox, offerSpots, padTexts, showAmount, showQuestion, showTicks, showTools } from "./page.js";

export class Entering {
  questions = [];
  /** Whoever drops what was entered replaces this. For `asksAll`, see `follow`. */
  entry = { taps: [], typed: null };

  /** `keep` is called when something has been typed. */
  constructor(keep) {
    this.keep = keep;
    document.addEventListener("input", ({ target }) => target.matches(".amount input") && this.type(target.value));
    document.addEventListener("keydown", ({ key, repeat, target }) => {
      if (key === "Enter" && !repeat && target.matches(".amount input")) target.parentElement.querySelector("[data-amount]").click();
    });
  }

  isHalfDone = () => this.entry.taps.length > 0 || this.entry.typed !== null;
  progress = () => follow(this.questions, this.entry.taps, this.entry.asksAll);
  choices = () => (this.questions.length ? (this.questions[this.progress().asking] ?? []) : []);
  press = (key) => this.type(press(this.entry.typed, key));

  show(isBusy = false) {
    const choices = this.choices();
    if (choices.length) showQuestion(this.questions, this.progress().asking);
    if (!isBusy) showAmount(this.entry.typed);
    showTicks(choices, this.progress().ticked);
    offerSpots(choices);
    showTools(this.entry.taps.length > 0);
  }

  /** For a spot that is not on offer. The game may give the reason in its data-why. */
  whyNot(spot) {
    const { notNow, noAnswer } = padTexts();
    return this.isHalfDone() ? noAnswer : spot.dataset.why || notNow;
  }

  type(text, isInvalid) {
    this.entry.typed = text;
    this.keep();
    showAmount(text, isInvalid);
  }

  back() {
    this.entry = { ...this.entry, taps: this.entry.taps.slice(0, -1), typed: null };
  }

  /** Resolves to the new progress, or to nothing if the answer is not taken. `onValid` comes before any warning. */
  async answer(position, onValid = () => {}) {
    const { button, amount: takesAmount } = this.choices()[position];
    const [box, { entry }] = [amountBox(), this];
    const amount = takesAmount ? readAmount(box.value, Number(box.dataset.least), Number(box.dataset.most)) : undefined;
    if (amount === null) return this.type("", true);
    const taps = [...entry.taps, [position, amount]];
    const progress = follow(this.questions, taps, entry.asksAll);
    if (takesAmount) noteSend(); // or a second tap on OK would type into the next question
    onValid();
    const warned = progress.asking === null && progress.chosen.find(({ warn }) => warn);
    if (warned) {
      const label = (warned.button.querySelector("small") ?? warned.button).textContent.trim();
      if (!(await agreesTo(warned.warn, button, label)) || this.entry !== entry) return;
    }
    this.entry = { ...entry, taps, typed: null };
    return progress;
  }
}
