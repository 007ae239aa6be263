// The rows of the play form: who sat there, and what the table says about each.

import { readField, showFields } from "./fields.js";
import { showToggles } from "./picker.js";

const MARKS = { one_loser: "💀", places: "#" };

export function attachSeats(list, { entry, colourOf, occupantNamed, roles, changed }) {
  const template = document.querySelector("#seat");
  const opened = new WeakSet();
  const mode = () => (entry.cooperative || entry.seats.length === 1 ? "together" : entry.scoring);
  /** The value of `won` that a tap on the mark gives: it picks the loser where there is one. */
  const marking = () => mode() !== "one_loser";
  const kindOfMark = () => (["together", "one_loser", "places"].includes(mode()) ? mode() : "winner");
  const unmark = (seat) => Object.assign(seat, { won: null, place: null });
  let marksAreFor = null;

  /** Nothing that the form does not show may decide the result. */
  function settleMarks() {
    if (marksAreFor && marksAreFor !== kindOfMark()) entry.seats.forEach(unmark);
    marksAreFor = kindOfMark();
    const said = entry.seats.map((seat) => seat.won).filter((won) => typeof won === "boolean");
    if (mode() === "together" && said.length) entry.seats.forEach((seat) => (seat.won ??= said.every(Boolean)));
  }

  function showOccupant(made, seat) {
    const name = seat.name || template.dataset[seat.kind];
    Object.assign(made.querySelector(".who"), { textContent: name, className: `who grow c${colourOf(seat)}` });
    return name;
  }

  function row(seat, withResult, withTeams) {
    const made = template.content.firstElementChild.cloneNode(true);
    const part = (selector) => made.querySelector(selector);
    const name = showOccupant(made, seat);
    for (const control of made.querySelectorAll("[aria-label]")) control.ariaLabel += `: ${name}`;
    showFields(made.querySelectorAll("[data-field]"), seat);
    showToggles(part("[data-roles]"), roles(), () => seat.roles ?? [], (chosen) => {
      seat.roles = chosen;
      changed(true);
    });

    const scored = ["highest", "lowest"].includes(entry.scoring) || entry.seats.some((each) => each.score);
    part(".score").hidden = !withResult || !scored;
    part(".team").hidden = !withTeams;
    part("[data-bot]").hidden = seat.kind === "player";
    part("[data-bot] input").checked = seat.kind === "bot";
    part(".more").hidden = !opened.has(seat);
    part("[data-roles]").hidden ||= !opened.has(seat);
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
    entry.ending = null;
    if (mode() === "places") {
      let next = seat.place ? null : 1;
      while (next && entry.seats.some((each) => each.place === next)) next += 1;
      side.forEach((each) => (each.place = next));
      entry.seats.forEach((each) => (each.won = null));
    } else if (mode() === "together") {
      entry.seats.forEach((each) => (each.won = each === seat ? !seat.won : Boolean(each.won)));
    } else {
      const on = seat.won !== marking();
      side.forEach((each) => (each.won = on ? marking() : null));
      entry.seats.filter((each) => each.won !== marking()).forEach((each) => (each.won = null));
    }
  }

  const indexOf = (target) => [...list.children].indexOf(target.closest(".seat"));

  list.addEventListener("input", ({ target }) => {
    const seat = entry.seats[indexOf(target)];
    const { field } = target.dataset;
    if (target.matches("[data-occupant]")) return;
    if (field) seat[field] = readField(target);
    else Object.assign(seat, { kind: target.checked ? "bot" : "stranger", name: "" });
    if (field === "starts") entry.seats.forEach((each) => (each.starts &&= each === seat));
    if (field === "team") {
      const mate = entry.seats.find((each) => each !== seat && seat.team && each.team === seat.team);
      Object.assign(seat, { won: mate?.won ?? null, place: mate?.place ?? null });
    }
    if (field === "score" && kindOfMark() === "winner") {
      // The scores decide again, over places from an import or an earlier tie.
      entry.seats.filter((each) => !opened.has(each)).forEach((each) => (each.place = null));
      if (entry.ending === "unrecorded") entry.ending = null;
    }
    changed(target.type === "checkbox" || field === "team");
  });

  list.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-occupant]") || !target.value.trim()) return;
    const seat = Object.assign(entry.seats[indexOf(target)], occupantNamed(target.value.trim()));
    showOccupant(target.closest(".seat"), seat); // not redrawn, or the tap that ended the typing is lost
    changed(false);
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

  return (withResult, withTeams) => {
    settleMarks();
    list.replaceChildren(...entry.seats.map((seat) => row(seat, withResult, withTeams)));
  };
}
