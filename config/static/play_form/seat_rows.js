// The rows of the play form: who sat there, and what the table says about each.

import { element } from "../api.js";
import { readField, showFields } from "../fields.js";
import { avatar } from "../picker.js";
import * as edits from "./edits.js";
import { kindOf, markOf } from "./marks.js";
import { countsPoints } from "./winners.js";

const SIGNS = { won: "🏆", lost: "💀", place: "#" };
const template = document.querySelector("#seat");

export const nameOf = (seat) => seat.name || template.dataset[seat.kind];

const roleWords = new Map(Object.entries(JSON.parse(template.dataset.words)));
export const inOwnWords = (role) => roleWords.get(role) ?? role;

/** A team that the table has not named has its letter, or the name that an engine gave it. */
export const teamSign = (team, sides) => sides[team - 1] || template.content.querySelector(`.teams [value="${team}"]`)?.text || String(team);

/** Gives `draw` and `rowOf(key)`. A row stays in the page, so that no tap or caret is lost. */
export function attachSeatRows(list, { known, edit, pickRole }) {
  const rows = new Map();
  const keyOf = (target) => [...rows].find(([, row]) => row.contains(target))[0];

  function newRow() {
    const row = template.content.firstElementChild.cloneNode(true);
    for (const control of row.querySelectorAll("[aria-label]")) control.dataset.label = control.ariaLabel;
    return row;
  }

  function drawRow(row, seat, entry, { hasRoles, sides, picking, usualTeamOf, leftOut }) {
    const part = (selector) => row.querySelector(selector);
    const [name, kind, hasResult] = [nameOf(seat), kindOf(entry), entry.finished !== false];
    const isOpen = part("[data-do=more]").ariaExpanded === "true";
    const face = avatar(known.playerIn(seat) ?? { name: seat.name || "?", colour: "none" });
    if (!face.isEqualNode(part(".avatar"))) part(".avatar").replaceWith(face);
    if (part(".who").textContent !== name) part(".who").textContent = name;
    for (const control of row.querySelectorAll("[data-label]")) control.ariaLabel = `${control.dataset.label}: ${name}`;
    showFields([...row.querySelectorAll("[data-field]")].filter(isAtRest), seat);
    if (isAtRest(part("[data-occupant]"))) part("[data-occupant]").value = seat.replacement?.name ?? "";
    drawRoles(part("[data-do=role]"), (seat.roles ?? []).map(inOwnWords), hasRoles);
    row.classList.toggle("picking", picking === seat.key);
    row.classList.toggle("left-out", leftOut.includes(seat));

    const wasScored = !part(".score").hidden && part(".score") === document.activeElement;
    part(".score").hidden = !hasResult || !(wasScored || countsPoints(entry) || entry.seats.some((each) => each.score));
    const side = seat.team ? teamSign(seat.team, sides) : "–";
    Object.assign(part(".team"), { hidden: !entry.teams, className: `team side t${seat.team ?? 0}`, ariaDescription: side });
    const shown = seat.team ? side : part(".team").dataset.label;
    if (part(".team span").textContent !== shown) part(".team span").textContent = shown;
    const usual = usualTeamOf(seat);
    part("[data-odd]").textContent = usual && seat.team && usual !== seat.team ? `⚠ ${template.dataset.usualSide.replace("{side}", () => teamSign(usual, sides))}` : "";
    part("[data-do=role]").ariaDescription = [...(seat.roles ?? []).map(inOwnWords), part("[data-odd]").textContent].filter(Boolean).join("; ");
    part(".teams").closest("label").hidden = !entry.teams;
    for (const option of part(".teams").options) if (option.value && option.text !== teamSign(option.value, sides)) option.text = teamSign(option.value, sides);
    part("[data-do=runs]").hidden = seat.kind !== "player" || entry.finished === false;
    part("[data-bot]").hidden = seat.kind === "player";
    part("[data-bot] input").checked = seat.kind === "bot";
    part(".more").hidden = !isOpen;
    row.querySelectorAll("[data-result]").forEach((field) => (field.hidden = !hasResult));

    const [mark, { is, on }] = [part(".mark"), markOf(seat, kind)];
    Object.assign(mark, { hidden: !hasResult, ariaLabel: `${mark.dataset[is]}: ${name}`, ariaPressed: String(on) });
    mark.firstChild.textContent = (is === "place" && seat.place) || SIGNS[is];
    // Nothing that is folded away may decide the result.
    const note = (key, value) => (value || value === 0 ? [template.dataset[key].replace("{n}", value)] : []);
    part("[data-decides]").textContent = hasResult ? [...note("place", is !== "place" && seat.place), ...note("tieBreak", seat.tie_break)].join(", ") : "";
  }

  function drawRoles(button, roles, hasRoles) {
    const chips = button.querySelector(".roles");
    const showing = JSON.stringify([roles, hasRoles]);
    if (chips.dataset.showing === showing) return;
    chips.dataset.showing = showing;
    chips.replaceChildren(...roles.map((role) => element("span", { className: "role" }, role)));
    if (hasRoles && !roles.length) chips.append(element("span", { className: "role none" }, `+ ${button.dataset.label}`));
  }

  list.addEventListener("input", ({ target }) => {
    const key = keyOf(target);
    if (target.dataset.field) edit(edits.setSeatField(key, target.dataset.field, readField(target)));
    else if (target.type === "checkbox") edit(edits.makeBot(key, target.checked));
    else edit(edits.replaceOccupant(key, target.value.trim() ? known.occupantNamed(target.value.trim()) : null));
  });
  list.addEventListener("focusout", ({ target }) => target.matches(".score") && target.value && queueMicrotask(() => edit(edits.noteTie(), { quietly: true })));

  list.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-do]");
    if (!button) return;
    if (button.dataset.do === "role") return pickRole(keyOf(button));
    if (button.dataset.do === "more") button.ariaExpanded = String(button.ariaExpanded !== "true");
    const action = { mark: edits.mark, remove: edits.unseat, up: edits.moveUp, team: edits.nextTeam, runs: edits.runInstead }[button.dataset.do];
    edit(action?.(keyOf(button)) ?? (() => {}));
    button.focus({ preventScroll: true });
  });

  function draw(entry, table) {
    for (const [key, row] of rows) if (!entry.seats.some((seat) => seat.key === key)) rows.delete(key) && row.remove();
    entry.seats.forEach((seat, position) => {
      if (!rows.has(seat.key)) rows.set(seat.key, newRow());
      const row = rows.get(seat.key);
      if (list.children[position] !== row) list.insertBefore(row, list.children[position] ?? null);
      drawRow(row, seat, entry, table);
    });
  }

  return { draw, rowOf: (key) => rows.get(key) };
}

/** A box is not written to while it is being typed in, or holds what the browser cannot read. */
export const isAtRest = (input) => input.matches("select, [type=checkbox]") || (input !== document.activeElement && !input.validity.badInput);
