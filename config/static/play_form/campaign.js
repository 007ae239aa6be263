// The play form's campaign and its scenario. Only a group with a campaign gets this script.

import { drafts, element } from "../api.js";
import { outbox } from "../offline/outbox.js";
import { labelOf } from "../offline/results.js";
import { choose } from "./edits.js";
import { showsResult } from "./marks.js";
import { campaignsFor, entryOf, isNew, listedIn } from "./state.js";

export function attach(box, { current, edit }) {
  const [menu, input, why, fill] = ["select", "input", "p", "button"].map((tag) => box.querySelector(tag));
  const none = menu.options[0];
  const campaign = () => campaignsFor(current()).find(({ id }) => id === entryOf(current()).campaign);
  const variants = () => listedIn(current(), "variants");
  const lacksCharacter = (seat) => !seat.roles?.length && campaign().party[seat.player]?.length;
  /** The variants beside the scenario, such as a difficulty. */
  let others = [];

  menu.oninput = () => edit(choose("campaign", menu.value || null));
  input.oninput = () => edit(choose("variants", [...new Set([input.value.trim(), ...others])].filter(Boolean)));
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && [event.preventDefault(), input.blur()]);
  fill.onclick = () =>
    edit((state) => {
      const { party, variants: next, way } = campaign();
      if (!state.seats.some(showsResult)) state.chosen = { ...way, ...state.chosen };
      if (!variants().length) state.chosen.variants = next;
      for (const seat of state.seats.filter(lacksCharacter)) seat.roles = seat.carriedRoles = party[seat.player];
    });
  // For rematch.js, which tells on the night's page if another phone got there first.
  box.closest("form").addEventListener("submit", () => {
    const [{ id, seats }, { id: key, name, latest } = {}] = [current(), campaign()];
    const own = Object.fromEntries(outbox.all().map((each) => [each.id, 0]));
    if (key && isNew(current()) && !location.search.includes("offline")) drafts.save(`next-one:${key}`, { id, label: labelOf([name, ...variants()].join(" · "), seats), seen: { ...own, ...latest } });
  });

  return () => {
    const [offered, chosen] = [campaignsFor(current()), campaign()];
    box.hidden = !offered.length;
    if (String(offered.map(({ id }) => id)) !== menu.dataset.ids) menu.replaceChildren(none, ...offered.map(({ id, name }) => element("option", { value: id }, name)));
    menu.dataset.ids = offered.map(({ id }) => id);
    menu.value = chosen?.id ?? "";
    if (input !== document.activeElement) {
      input.value = variants().find((name) => name === chosen?.scenario) ?? variants().find((name) => !chosen?.variants.includes(name)) ?? "";
      others = variants().filter((name) => name !== input.value);
    }
    // What follows a result that is still in the outbox is not known yet.
    const isNext = chosen && isNew(current()) && !outbox.all().some(({ body }) => body?.campaign === chosen.id);
    why.textContent = isNext && input.value === chosen.scenario ? chosen.why : "";
    fill.hidden = !(isNext && ((chosen.variants.length && !variants().length) || current().seats.some(lacksCharacter)));
  };
}
