// The play form's campaign and its scenario. Only a group with a campaign gets this script.

import { drafts, element } from "../api.js";
import { outbox } from "../offline/outbox.js";
import { labelOf } from "../offline/results.js";
import { choose, seat } from "./edits.js";
import { showsResult } from "./marks.js";
import { campaignsFor, entryOf, isNew, listedIn } from "./state.js";

/** Takes back what another campaign filled in and was left so, and fills in what is empty. Each thing is filled in once. */
export function fill(state, campaign, isNext) {
  let { filled } = state;
  if (filled?.id !== campaign?.id) {
    for (const field in filled?.chosen) if (String(state.chosen[field]) === String(filled.chosen[field]) && (field === "variants" || !state.seats.some(showsResult))) delete state.chosen[field];
    for (const each of state.seats) if (String(each.roles) === String(filled?.roles[each.player])) each.roles = [];
    filled = state.filled = campaign && { id: campaign.id, chosen: {}, roles: {}, seen: [] };
    if (campaign && campaign.id !== state.opening.campaign) {
      if (!state.seats.some(showsResult)) for (const field in campaign.way) if (!(field in state.chosen)) filled.chosen[field] = campaign.way[field];
      if (isNext && !(state.opening.campaign ? state.chosen.variants : listedIn(state, "variants"))?.length) filled.chosen.variants = campaign.variants;
      Object.assign(state.chosen, filled.chosen);
    }
  }
  if (!filled) return;
  for (const each of state.seats) {
    const roles = campaign.party[each.player];
    if (roles?.length && !each.roles?.length && !filled.seen.includes(each.player)) each.roles = each.carriedRoles = filled.roles[each.player] = roles;
  }
  filled.seen = state.seats.map(({ player }) => player ?? null);
}

/** In place of a line-up that the form came with, and that nobody has touched. */
export function seatParty(state, { party, names }) {
  const { seats } = state;
  const isPicked = seats.some((each) => !each.isCarried || each.isTapped || each.replacement || showsResult(each) || String(each.roles ?? "") !== String(each.carriedRoles ?? ""));
  if (!names?.length || isPicked || (seats.length && seats.length !== (state.partySize ?? state.opening.seats.length))) return;
  Object.keys(party).forEach((player, index) => seat({ kind: "player", player, name: names[index], isCarried: true })(state));
  state.seats = seats.slice(-names.length);
  state.partySize = names.length;
}

export function attach(box, { current, edit }) {
  const [menu, input, why] = ["select", "input", "p"].map((tag) => box.querySelector(tag));
  const none = menu.options[0];
  const campaign = () => campaignsFor(current()).find(({ id }) => id === entryOf(current()).campaign);
  const variants = () => listedIn(current(), "variants");
  /** What follows a result that went into the outbox is not known to this page. */
  const outrun = new Set();
  /** The variants beside the scenario, such as a difficulty. */
  let others = [];

  menu.oninput = () =>
    edit((state) => {
      state.chosen.campaign = menu.value || null;
      if (menu.value && isNew(state)) seatParty(state, state.campaigns.find(({ id }) => id === menu.value));
    });
  input.oninput = () => edit(choose("variants", [...new Set([input.value.trim(), ...others])].filter(Boolean)));
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && [event.preventDefault(), input.blur()]);
  // For rematch.js, which tells on the night's page if another phone got there first.
  box.closest("form").addEventListener("submit", () => {
    const [{ id, seats }, { id: key, name, latest } = {}] = [current(), campaign()];
    const own = Object.fromEntries(outbox.all().map((each) => [each.id, 0]));
    if (key && isNew(current())) drafts.save("campaign-logged", { id, campaign: key, label: name });
    if (key && isNew(current()) && !location.search.includes("offline")) drafts.save(`next-one:${key}`, { id, label: labelOf([name, ...variants()].join(" · "), seats), seen: { ...own, ...latest } });
  });

  return () => {
    const [offered, chosen] = [campaignsFor(current()), campaign()];
    const { filled, seats } = current();
    outbox.all().forEach(({ body }) => outrun.add(body?.campaign));
    const isNext = chosen && isNew(current()) && !outrun.has(chosen.id);
    const isDue = filled?.id !== chosen?.id || (filled && String(filled.seen) !== String(seats.map(({ player }) => player)));
    if (isNew(current()) && isDue) return edit((state) => fill(state, chosen, isNext), { quietly: true });
    box.hidden = !offered.length;
    box.lastElementChild.hidden = Boolean(chosen) || !isNew(current()) || "campaign" in current().chosen;
    if (String(offered.map(({ id }) => id)) !== menu.dataset.ids) menu.replaceChildren(none, ...offered.map(({ id, name }) => element("option", { value: id }, name)));
    menu.dataset.ids = offered.map(({ id }) => id);
    menu.value = chosen?.id ?? "";
    if (input !== document.activeElement) {
      input.value = variants().find((name) => name === chosen?.scenario) ?? variants().find((name) => !chosen?.variants.includes(name)) ?? "";
      others = variants().filter((name) => name !== input.value);
    }
    const outside = chosen?.names?.length && isNew(current()) ? entryOf(current()).seats.filter((each) => each.kind === "player" && !chosen.party[each.player]) : [];
    why.textContent = `${isNext && input.value === chosen.scenario ? chosen.why : ""} ${outside.length ? `${why.dataset.outside} ${outside.map(({ name }) => name).join(", ")}` : ""}`;
  };
}
