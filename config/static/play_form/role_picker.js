// Picks roles in the dock, one seat after another. The chips stay where they are from seat to seat.

import { element } from "../api.js";
import { addChip, attachChips, chip } from "../picker.js";
import { exactly, resembling } from "../pickers/names.js";
import { setSeatField } from "./edits.js";
import { inOwnWords, nameOf } from "./seat_rows.js";
import { entryOf, gameOf, sidesIn } from "./state.js";
import { rolesBySide } from "./teams.js";

const MOST_FOUND = 24;

/** Gives `open(key)`, `close()`, which takes what is still typed, `forget()`, which does not, `draw()`, and `openFor()`, the seat's key. */
export function attachRolePicker(box, { known, current, edit, rowOf }) {
  const part = (selector) => box.querySelector(selector);
  const { input, chips } = attachChips(box, () => pick(typedRole()));
  const several = part("[data-several]");
  const elsewhere = () => [...(document.querySelector("#labels-role")?.options ?? [])].map(({ value }) => value);
  const seats = () => entryOf(current()).seats;
  const seat = () => seats().find((each) => each.key === key);
  let key = null;

  const ofTheGame = () => (gameOf(current())?.roles ?? []).filter((role) => role !== gameOf(current()).run_as);
  const atTheTable = () => [...new Set([...ofTheGame(), ...seats().flatMap((each) => each.roles ?? [])])];
  /** A role is found by its own name, and by the reader's word for it. */
  const names = () => [...atTheTable(), ...elsewhere()].flatMap((role) => [role, inOwnWords(role)].map((name) => ({ role, name })));
  const typedRole = () => exactly(names(), input.value)[0]?.role ?? input.value.trim();

  function setRoles(roles) {
    input.value = "";
    edit(setSeatField(key, "roles", roles));
  }

  const give = (role) => setRoles(several.ariaPressed === "true" ? [...new Set([...(seat().roles ?? []), role])] : [role]);

  function pick(role) {
    if (!input.value.trim() && seat().roles?.includes(role)) return setRoles(seat().roles.filter((each) => each !== role));
    give(role);
    if (several.ariaPressed !== "true") open(following().find((each) => !each.roles?.length)?.key);
  }

  const following = () => seats().slice(seats().findIndex((each) => each.key === key) + 1);

  function open(next = null) {
    if (seat() && input.value.trim()) give(typedRole());
    const last = key;
    key = next;
    input.value = "";
    if (key === null || seat().roles?.length > 1) several.ariaPressed = String(key !== null);
    const hadFocus = box.contains(document.activeElement);
    edit(() => {}, { quietly: true });
    if (key === null) return hadFocus && rowOf(last)?.querySelector("[data-do=role]").focus({ preventScroll: true });
    if (last === null) (chips.children.length ? box : input).focus({ preventScroll: true });
    // By then the page has made room for the dock.
    requestAnimationFrame(() => requestAnimationFrame(() => rowOf(key)?.scrollIntoView({ block: "nearest" })));
  }

  /** `groups` are [heading, roles] pairs. */
  function drawChips(row, groups, adding = "") {
    const showing = JSON.stringify([groups, adding]);
    if (row.dataset.showing !== showing) {
      const roleChip = (role) => Object.assign(chip(inOwnWords(role), () => pick(role)), { value: role });
      row.replaceChildren(...groups.flatMap(([heading, roles]) => [...(heading ? [element("b", {}, inOwnWords(heading))] : []), ...roles.map(roleChip)]));
      if (adding) row.prepend(addChip(box, adding, () => pick(adding)));
    }
    row.dataset.showing = showing;
    for (const each of row.querySelectorAll("[value]")) {
      each.ariaPressed = String(Boolean(seat().roles?.includes(each.value)));
      each.classList.toggle("taken", seats().some((other) => other.key !== key && other.roles?.includes(each.value)));
    }
  }

  function draw() {
    if (!seat()) key = null;
    box.hidden = key === null;
    if (box.hidden) return;
    const [typed, usual] = [input.value.trim(), gameOf(current())?.usual_roles ?? {}];
    const usualOf = (each) => usual[known.playerIn(each)?.id] ?? [];
    part("[data-whose]").replaceChildren(element("b", { className: `who c${known.playerIn(seat())?.colour ?? "none"}` }, nameOf(seat())));
    part("[data-usual]").hidden = !seats().some((each) => usualOf(each).length);
    drawChips(part("[data-usual]"), [["", usualOf(seat())]]);
    const found = [...new Set([...exactly(names(), typed), ...resembling(names(), typed)].map(({ role }) => role))].slice(0, MOST_FOUND);
    const bySide = rolesBySide(atTheTable(), gameOf(current()), sidesIn(current()), inOwnWords).map(([side, roles], index) => [side || (index ? box.dataset.noSide : ""), roles]);
    drawChips(chips, typed ? [["", found]] : bySide, exactly(names(), typed).length ? "" : typed);
  }

  input.addEventListener("input", draw);
  several.onclick = () => (several.ariaPressed = String(several.ariaPressed !== "true"));
  part("[data-next]").onclick = () => open(following()[0]?.key);
  part("[data-done]").onclick = () => open();
  box.addEventListener("keydown", (event) => event.key === "Escape" && open());
  // The dock keeps the focus where it is, but this box is for typing.
  input.addEventListener("mousedown", (event) => event.stopPropagation());
  return { open, draw, close: () => key !== null && open(), forget: () => (key = null), openFor: () => key };
}
