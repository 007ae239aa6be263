// What the Rematch sheet makes of a campaign's next play. The offer is as in ledger/table/next_one.py.

/** The sheet's question with this scenario, and without the seats at the `absent` positions. */
export function adjusted({ entry, cast, outcomes, campaign }, scenario, absent) {
  const present = cast.map((_, position) => position).filter((position) => !absent.has(position));
  const names = (positions) => positions.map((position) => cast[position].name).join(", ");
  const fitted = (outcome) => {
    const left = outcome.seats.filter((position) => present.includes(position));
    const renamed = (text) => (text === names(outcome.seats) ? names(left) : text);
    return { ...outcome, label: renamed(outcome.label), note: renamed(outcome.note), seats: left.map((position) => present.indexOf(position)) };
  };
  const variants = [...new Set([scenario.trim(), ...entry.variants.filter((name) => name !== campaign.scenario)])].filter(Boolean);
  return { entry: { ...entry, variants, seats: present.map((position) => entry.seats[position]) }, outcomes: outcomes.map(fitted).filter(({ seats }) => seats.length) };
}

/** The campaigns' plays that were saved on this page and not taken back, as entries of the outbox. */
export const savedHere = new Map();

/** Of this phone's outbox entries, the last play of the campaign that the page does not know yet. */
export const unseenIn = (campaign, entries) => entries.findLast(({ id, isNewPlay, problem, body }) => isNewPlay && !problem && body.campaign === campaign.id && !campaign.latest.some((play) => play.id === id));

/** A name that was typed over the offer is counted up only if it is a bare number, or built like those `ahead`. */
function scenarioAfter(name, ahead) {
  if (ahead.slice(0, -1).includes(name)) return ahead[ahead.indexOf(name) + 1];
  const stem = (text) => text?.replace(/\d+/, "0");
  const isCounted = /^\d{1,4}$/.test(name) || [ahead[0], ahead[1]].every((each) => stem(each) === stem(name));
  return isCounted && !name.endsWith("月") ? name.replace(/\d+/, (number) => String(Number(number) + 1).padStart(number.length, "0")) : "";
}

/** What follows a play that the server has not told of yet. `step` names the sheet's text that says why. */
export function following({ entry, campaign }, { variants = [], seats, cooperative }) {
  const played = variants.find((name) => name === campaign.scenario || !entry.variants.includes(name));
  if (!played) return campaign.scenario || campaign.asks ? { scenario: "", step: "afterWin", asks: true } : { scenario: "" };
  const isAgainstTheGame = cooperative || seats.length === 1;
  if (isAgainstTheGame && seats.every(({ won }) => won === false)) return { scenario: played, step: "afterLoss" };
  const scenario = !isAgainstTheGame || seats.some(({ won }) => won) ? scenarioAfter(played, campaign.ahead) : "";
  return { scenario, played, step: scenario ? "onward" : "afterWin", asks: !scenario };
}

/** The campaign's plays that a page showed, as their positions by their ids. */
export const seenOf = (campaign) => Object.fromEntries(campaign.latest.map(({ id, position }) => [id, position]));

/** A play that got into the campaign before the one with this `id`, without its author having `seen` it. Only the later of two is told. */
export function slippedIn(campaign, { id, seen }) {
  const own = campaign.latest.find((play) => play.id === id);
  const since = Math.max(0, ...Object.values(seen));
  return own && campaign.latest.find((play) => !(play.id in seen) && play.position > since && play.position < own.position);
}
