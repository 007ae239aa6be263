// The rows of the play form: who sat there, and what the table says about each.

import { readField, showFields } from "./fields.js";

const MARKS = { one_loser: "💀", places: "#" };

export function attachSeats(list, { entry, colourOf, changed }) {
  const template = document.querySelector("#seat");
  const opened = new WeakSet();
  const mode = () => (entry.cooperative || entry.seats.length === 1 ? "together" : entry.scoring);
  /** The value of `won` that a tap on the mark gives: it picks the loser where there is one. */
  const marking = () => mode() !== "one_loser";

  function row(seat, withResult, withTeams) {
    const made = template.content.firstElementChild.cloneNode(true);
    const part = (selector) => made.querySelector(selector);
    const name = seat.name || template.dataset[seat.kind];
    part(".who").textContent = name;
    part(".who").classList.add(`c${colourOf(seat)}`);
    for (const control of made.querySelectorAll("[aria-label]")) control.ariaLabel += `: ${name}`;
    showFields(made.querySelectorAll("[data-field]"), seat);

    const scored = ["highest", "lowest"].includes(entry.scoring) || entry.seats.some((each) => each.score);
    part(".score").hidden = !withResult || !scored;
    part(".team").hidden = !withTeams;
    part("[data-bot]").hidden = seat.kind === "player";
    part("[data-bot] input").checked = seat.kind === "bot";
    part(".more").hidden = !opened.has(seat);
    part("[data-do=more]").ariaExpanded = String(opened.has(seat));
    made.querySelectorAll("[data-result]").forEach((field) => (field.hidden = !withResult));

    const mark = part(".mark");
    mark.hidden = !withResult;
    mark.ariaLabel = `${mark.dataset[mode()] ?? mark.dataset.won}: ${name}`;
    mark.ariaPressed = String(mode() === "places" ? Boolean(seat.place) : seat.won === marking());
    mark.firstChild.textContent = (mode() === "places" && seat.place) || MARKS[mode()] || "🏆";
    return made;
  }

  function toggleMark(seat) {
    const side = entry.seats.filter((each) => each === seat || (seat.team && each.team === seat.team));
    if (mode() === "places") {
      const next = seat.place ? null : Math.max(0, ...entry.seats.map((each) => each.place ?? 0)) + 1;
      side.forEach((each) => (each.place = next));
      entry.seats.forEach((each) => (each.won = null));
    } else if (mode() === "together") {
      seat.won = !seat.won;
    } else {
      const on = seat.won !== marking();
      side.forEach((each) => (each.won = on ? marking() : null));
      entry.seats.filter((each) => each.won !== marking()).forEach((each) => (each.won = null));
    }
  }

  const indexOf = (target) => [...list.children].indexOf(target.closest(".seat"));

  list.addEventListener("input", ({ target }) => {
    const seat = entry.seats[indexOf(target)];
    if (target.dataset.field) seat[target.dataset.field] = readField(target);
    else Object.assign(seat, { kind: target.checked ? "bot" : "stranger", name: "" });
    if (target.dataset.field === "starts") entry.seats.forEach((each) => (each.starts &&= each === seat));
    changed(target.type === "checkbox");
  });

  list.addEventListener("click", ({ target }) => {
    const action = target.closest("[data-do]")?.dataset.do;
    if (!action) return;
    const index = indexOf(target);
    const seat = entry.seats[index];
    if (action === "mark") toggleMark(seat);
    if (action === "more" && !opened.delete(seat)) opened.add(seat);
    if (action === "remove" || action === "up") entry.seats.splice(index, 1);
    if (action === "up") entry.seats.splice(Math.max(0, index - 1), 0, seat);
    changed(true);
    list.children[entry.seats.indexOf(seat)]?.querySelector(`[data-do=${action}]`).focus({ preventScroll: true });
  });

  return (withResult, withTeams) => list.replaceChildren(...entry.seats.map((seat) => row(seat, withResult, withTeams)));
}
