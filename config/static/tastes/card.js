// The card for a rating and a mark. Each player's <option> holds what the server has stored,
// and the outbox what it has not yet. Taps are sent one at a time, so that the last one stands.

import { clearProblem, fetchInTurn, send, showProblem, words } from "../api.js";
import { deliver, mustWait, outbox, RETRY_MS, showWaiting, whyWaiting } from "../offline/outbox.js";

/** A second tap any sooner is a double tap, and takes nothing back. */
const DELIBERATE_MS = 900;
const exactly = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 5 });

let current = null;

class TasteCard extends HTMLElement {
  #sending = Promise.resolve();
  #waiting = 0;
  #lastTap = null;
  #unsigned = null;
  #stopAttending = null;

  connectedCallback() {
    this.onclick = (event) => this.#tapped(event);
    this.onchange = ({ target }) => (target.matches("[data-number]") ? this.#say({ rating: target.value || null }) : this.#draw());
    current = this;
    this.#stopAttending = outbox.attend((entry) => this.#isOurs(entry));
    this.#draw();
    this.sendUnsent();
  }

  disconnectedCallback() {
    this.#stopAttending();
  }

  #isOurs(entry) {
    return entry.id.startsWith(this.#idFor("")) && !entry.problem;
  }

  #idFor(player) {
    return `taste:${this.dataset.url}:${this.dataset.game}:${player}`;
  }

  get #unsent() {
    return outbox.all().filter((entry) => this.#isOurs(entry));
  }

  get #voice() {
    return this.querySelector("[data-whose]").selectedOptions[0];
  }

  #draw() {
    const unsent = this.#unsent;
    const shown = { ...this.#voice.dataset, ...unsent.find(({ body }) => body.player === this.#voice.value)?.body };
    const { colour, mark } = shown;
    const rating = shown.rating ?? "";
    const delay = unsent.find((entry) => entry.delay)?.delay;
    showWaiting(this.querySelector("[data-trouble]"), delay && whyWaiting(delay));
    this.querySelector(".who").className = `who c${colour}`;
    for (const button of this.querySelectorAll("[data-field]")) {
      button.setAttribute("aria-pressed", button.value === rating || button.value === mark);
      const share = Math.min(Math.max((rating - button.value + 2) / 2, 0), 1);
      button.firstElementChild?.style.setProperty("--filled", `${share * 100}%`);
    }
    const isWhole = Number.isInteger(Number(rating));
    const exact = { hidden: isWhole, disabled: isWhole, value: isWhole ? "-" : rating, text: `${exactly.format(rating)} / 10` };
    Object.assign(this.querySelector("[data-exact]"), exact);
    this.querySelector("[data-number]").value = rating;
  }

  #tapped({ target, timeStamp }) {
    const chip = target.closest("[data-this-is-me]");
    if (chip) return this.#claim(chip.dataset.thisIsMe);
    const button = target.closest("[data-field]");
    if (!button) return;
    const last = this.#lastTap;
    this.#lastTap = { button, voice: this.#voice, at: timeStamp };
    if (last?.button === button && last.voice === this.#voice && timeStamp - last.at < DELIBERATE_MS) return;
    const takesBack = button.getAttribute("aria-pressed") === "true";
    this.#say({ [button.dataset.field]: takesBack ? null : button.value });
  }

  #say(said) {
    const { value: player, text } = this.#voice;
    if (player) {
      const { game, name, url } = this.dataset;
      const id = this.#idFor(player);
      const before = this.#unsent.find((entry) => entry.id === id);
      const body = { ...before?.body, game, player, ...said };
      const page = location.pathname;
      outbox.put({ ...before, id, at: Date.now(), label: `★ ${name} · ${text}`, page, play: page, method: "POST", url: `${url}tastes/`, body });
      this.#send(id);
    } else this.#askWho(said);
    this.#draw();
  }

  sendUnsent() {
    if (this.isConnected && !this.#waiting) for (const { id } of this.#unsent) this.#send(id);
  }

  #send(id) {
    this.#waiting += 1;
    this.setAttribute("aria-busy", !outbox.get(id).delay);
    this.#sending = this.#sending.then(async () => {
      const entry = outbox.get(id);
      const { ok, data } = entry ? await deliver(entry) : {};
      const box = this.querySelector("[data-trouble]");
      if (ok) {
        clearProblem(box);
        this.noteStored(entry.body.player, data);
      } else if (entry && !mustWait(data)) {
        outbox.drop(id);
        showProblem(box, data.detail);
      }
      this.#waiting -= 1;
      if (!this.#waiting) this.setAttribute("aria-busy", false);
      this.#draw();
      if (ok && this.querySelector("[data-thinks]")) await this.refresh("[data-thinks]");
    });
  }

  noteStored(player, said) {
    const voice = this.querySelector(`[data-whose] [value="${player}"]`);
    for (const field of ["rating", "mark"]) if (voice && field in said) voice.dataset[field] = said[field] ?? "";
    this.#draw();
  }

  /** Resolves to the reply, or to nothing once the problem is on show. */
  async #post(path, body, again) {
    const box = this.querySelector("[data-trouble]");
    const { ok, data } = await send("POST", this.dataset.url + path, body);
    if (ok) clearProblem(box);
    else if (data.code === "no-reply") showProblem(box, this.dataset.notSaved, [[words.tryAgain, again]]);
    else showProblem(box, data.detail);
    return ok && data;
  }

  #askWho(said) {
    this.#unsigned = { ...this.#unsigned, ...said };
    const question = this.querySelector("[data-who-am-i]");
    question.hidden = false;
    question.focus();
  }

  async #claim(player) {
    const again = () => this.#claim(player);
    if (!(await this.#post(`players/${player}/claim/`, undefined, again))) return;
    if (await this.#post("tastes/", { game: this.dataset.game, player, ...this.#unsigned }, again)) await this.refresh();
  }

  /** Fetch the card again, or one part of it. With no connection it stays as it is. */
  async refresh(part) {
    const response = await fetchInTurn(this.dataset.address, { signal: AbortSignal.timeout?.(15000) }).catch(() => null);
    const text = response?.ok ? await response.text().catch(() => "") : "";
    const fresh = new DOMParser().parseFromString(text, "text/html").querySelector(part ?? "taste-card");
    if (fresh) (part ? this.querySelector(part) : this).replaceWith(fresh);
  }
}

customElements.define("taste-card", TasteCard);

setInterval(() => document.hidden || current?.sendUnsent(), RETRY_MS);
addEventListener("online", () => current?.sendUnsent());
// The tray may have begun to send it before the card was there.
document.addEventListener("outbox:arrived", ({ detail: { id, body } }) => {
  if (id.startsWith("taste:") && body.game === current?.dataset.game) current.noteStored(body.player, body);
});

// A night's list is drawn anew as other phones play, which must not change whose opinion this is.
// So the card is no part of the list, and moves in below its play.
function followPlay() {
  document.querySelector(`#night-plays > article:has([href*="${current?.dataset.play}"])`)?.after(current);
}
followPlay();
document.addEventListener("live:refreshed", followPlay);

// Back shows a page as it was first sent, or as it was before a tap on another page.
addEventListener("pageshow", ({ persisted }) => {
  const isBack = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (isBack && navigator.onLine) current?.refresh();
});
