// A night's Rematch, or a campaign's next play: one tap asks who won, and the next saves it through the outbox.
// ledger/table/rematch.py says what is asked.

import { clearProblem, drafts, element, newId, send, showProblem } from "../api.js";
import { deliver, mustWait, outbox, sendWaiting } from "../offline/outbox.js";
import { post } from "../offline/results.js";
import { offerUndo } from "../undo_bar.js";
import { adjusted, following, savedHere, seenOf, slippedIn, unseenIn } from "./next_one.js";
import { hasTwin } from "./twins.js";

/** That of a play which has been started and given its result, and nothing more. */
const FIRST_VERSION = 2;

const sheet = document.querySelector("#rematch");
const part = (selector) => sheet.querySelector(selector);
const texts = sheet.dataset;
const bar = document.querySelector("#undo-bar");
const twin = document.querySelector("#twin");
let latest;

const titled = (name) => (/^\d+$/.test(name) ? texts.numbered.replace("{number}", name) : name);
const listed = () => [...document.querySelectorAll("[data-rematch]")].map((link) => ({ ...JSON.parse(link.dataset.rematch), row: link.closest("article") }));
/** The plays that are no news to this phone: those that the page came with, and its own. */
const familiar = new Set(listed().map(({ id }) => id));
/** This page's rematches by id, until one is taken back or kept beside its twin. */
const unsettled = new Map();
const beingUndone = new Set();

const campaignsListed = () => [...new Map(listed().flatMap(({ campaign }) => (campaign ? [[campaign.id, campaign]] : []))).values()];
/** What this phone last logged in a campaign, here or on the form: {id, label, seen}. It outlasts the page. */
const lastLogged = (campaign) => drafts.load(`next-one:${campaign.id}`);
const unseen = (campaign) => unseenIn(campaign, [...savedHere.values(), ...outbox.all()]);
const noteLogged = (campaign, logged) => drafts.save(`next-one:${campaign.id}`, logged);

function rematchWithTwin(plays) {
  const news = plays.filter(({ id, campaign }) => !campaign && !familiar.has(id));
  const second = plays.find((play) => unsettled.has(play.id) && !play.campaign && hasTwin(play, news));
  return second && { ...unsettled.get(second.id), says: "rematchTwin", keep: () => unsettled.delete(second.id) };
}

function nextOneWithTwin(campaign) {
  const logged = lastLogged(campaign);
  const other = logged && slippedIn(campaign, logged);
  // Once it is seen to be alone it stays so, though a correction would move it behind later plays.
  if (logged && !other && logged.id in seenOf(campaign)) noteLogged(campaign, null);
  if (!other) return null;
  const label = [other.label, twin.dataset.yours.replace("{play}", () => logged.label)].filter(Boolean).join(". ");
  return { label, shown: logged.label, undo: unsettled.get(logged.id)?.undo ?? wayBack(logged, campaign, {}), says: "campaignTwin", keep: () => noteLogged(campaign, null) };
}

function drawList() {
  const plays = listed();
  for (const { id, row } of plays) if (row) row.hidden = beingUndone.has(id);
  for (const line of document.querySelectorAll(".next-one-why")) line.hidden = campaignsListed().some(unseen);
  const second = rematchWithTwin(plays) ?? campaignsListed().map(nextOneWithTwin).find(Boolean);
  twin.hidden = !second;
  if (!second) return;
  const { label, shown = label, undo, says, keep } = second;
  if (bar.textContent.includes(shown)) bar.hidden = true;
  twin.querySelector("b").textContent = twin.querySelector("b").dataset[says];
  twin.querySelector("span").textContent = label;
  twin.querySelector("[data-keep]").onclick = () => [keep(), drawList()];
  twin.querySelector("[data-take-back]").onclick = () => undo().then((problem) => problem && offerUndo(problem, undo));
}

/** `left` is what was on the sheet, if it comes back after a refusal. */
function ask(link, left) {
  const quick = JSON.parse(link.dataset.rematch);
  const { question, entry, cast, campaign } = quick;
  const runners = (entry.run_by ?? []).map(({ name }) => name).join(", ");
  const variants = entry.variants.filter((name) => name !== campaign?.scenario);
  const about = [link.dataset.game !== campaign?.name && link.dataset.game, ...entry.expansions, ...variants, runners && `${texts.runBy} ${runners}`, !campaign && texts.day];
  // Above the party, "Who won?" would get a tap on the winner that leaves them out.
  [part("h2").textContent, part("h3").textContent] = [campaign?.name ?? question, question];
  part("[data-about]").textContent = about.filter(Boolean).join(" · ");
  part("[data-roles]").textContent = cast.filter(({ roles }) => roles && !campaign).map(({ name, roles }) => `${name}: ${roles}`).join(" · ");
  part("[data-campaign]").hidden = !campaign;
  part("[data-moves]").hidden = !link.dataset.whyMoves;
  part("[data-moves] small").textContent = link.dataset.whyMoves;
  if (campaign) askNextOne(link, quick, left);
  else offer(link, quick, link.href);
  clearProblem(sheet.firstElementChild);
  if (!sheet.open) sheet.showModal();
}

function offer(link, { entry, outcomes, campaign, left, lacksScenario }, form) {
  const keep = (outcome) => sheet.open && save(link, { entry, campaign, left }, outcome);
  const askFirst = (outcome) => showProblem(sheet.firstElementChild, texts.whichScenario, [[`${texts.noScenario} ${outcome.label}`, () => keep(outcome)]]);
  const button = (outcome) => {
    const label = element("span", { className: outcome.colour === null ? "" : `who c${outcome.colour}` }, outcome.label);
    return element("button", { type: "button", onclick: () => (lacksScenario ? askFirst : keep)(outcome) }, label, element("span", { className: "quiet" }, outcome.note));
  };
  part("[data-outcomes]").replaceChildren(...outcomes.map(button));
  part("[data-form]").href = part("[data-moves]").href = form;
}

/** With no connection the page cannot learn what follows a result of its own, and must not offer the old scenario. */
function scenarioOnOffer(quick) {
  const { body } = unseen(quick.campaign) ?? {};
  if (!body) return quick.campaign;
  const { step, played, ...offered } = following(quick, body);
  return { ...offered, why: texts[step]?.replace("{scenario}", () => titled(played)) ?? "" };
}

function askNextOne(link, quick, left) {
  const { cast, entry, campaign } = quick;
  const [box, { scenario, why, asks }, absent] = [part("[data-campaign] input"), scenarioOnOffer(quick), left?.absent ?? new Set()];

  function draw() {
    const form = new URL(link.href);
    if (box.value !== campaign.scenario) form.searchParams.set("scenario", box.value);
    for (const position of absent) form.searchParams.append("without", entry.seats[position].player ?? entry.seats[position].name);
    chips.forEach((chip, position) => (chip.ariaPressed = String(!absent.has(position))));
    part("#why-this-scenario").style.visibility = box.value === scenario ? "" : "hidden";
    clearProblem(sheet.firstElementChild);
    offer(link, { ...adjusted(quick, box.value, absent), campaign, left: { absent, scenario: box.value }, lacksScenario: asks && !box.value.trim() }, form.href);
  }

  const toggle = (position) => () => [absent.delete(position) || (absent.size < cast.length - 1 && absent.add(position)), draw()];
  const chips = cast.map(({ name, roles, colour }, position) =>
    element("button", { type: "button", className: "chip", onclick: toggle(position) }, element("b", { className: `who c${colour}` }, name), element("small", {}, roles)),
  );
  Object.assign(box, { value: left?.scenario ?? scenario, oninput: draw, onfocus: () => box.select() });
  part("#why-this-scenario").textContent = why;
  part("[data-party]").replaceChildren(...chips);
  part("[data-party]").hidden = part("#who-is-here").hidden = cast.length < 2 && !cast[0].roles;
  draw();
}

/** A campaign's next play belongs to today, from whichever night's page it is logged. */
const nightFor = (campaign) => (campaign && texts.day ? null : texts.night || null);

/** Tonight's page follows by itself. Any other is fetched again, unless that would take away what someone is entering. */
function catchUp(campaign, said) {
  if (!campaign || nightFor(campaign)) return;
  if (sheet.open || document.activeElement.matches("input, textarea")) return;
  drafts.save("next-one-said", { ...said, campaign: campaign.id });
  location.reload();
}

function wayBack({ id, label }, campaign, posting) {
  return async () => {
    for (const plays of [unsettled, savedHere]) plays.delete(id);
    if (campaign && lastLogged(campaign)?.id === id) noteLogged(campaign, null);
    for (const each of outbox.all()) if (each.after === id) outbox.drop(each.id);
    outbox.drop(id);
    beingUndone.add(id);
    drawList();
    offerUndo(`${texts.undone} ${label}`);
    const problem = await takeBack({ id, label }, posting, () => catchUp(campaign, { label }));
    beingUndone.delete(id);
    if (problem) drawList();
    return problem;
  };
}

async function save(link, { entry, campaign, left }, { label: who, seats: marked, won }) {
  sheet.close();
  const id = (latest = newId());
  const seats = entry.seats.map((seat, position) => ({ ...seat, won: marked.includes(position) ? won : null }));
  const sign = marked.length === seats.length ? "" : won ? " 🏆" : " 💀";
  const label = [...(campaign ? [campaign.name, ...entry.variants.map(titled)] : [link.dataset.game]), who + sign].join(" · ");
  const body = { ...entry, id, night: nightFor(campaign), seats, sides: seats.some((seat) => seat.team) ? entry.sides : [] };
  const waiting = { id, at: Date.now(), label, page: link.href, play: `${texts.home}plays/${id}/`, isNewPlay: true, method: "POST", url: texts.url, body };
  if (campaign) {
    const own = [...savedHere.values(), ...outbox.all()].map((each) => [each.id, 0]);
    noteLogged(campaign, { id, label, seen: { ...Object.fromEntries(own), ...seenOf(campaign) } });
    savedHere.set(id, waiting);
  }
  const posting = post(waiting);
  const takeItBack = wayBack(waiting, campaign, posting);
  let isUndone = false;
  const undo = () => {
    isUndone = true;
    return takeItBack();
  };
  familiar.add(id);
  unsettled.set(id, { label, undo });
  drawList();
  offerUndo(label, undo);
  const { reply, later } = await posting;
  if (isUndone) return;
  if (reply && !reply.ok) return refused(link, id, reply.data.detail, left);
  // The bar may have been dismissed meanwhile, or be about something else.
  const say = (state) => !bar.hidden && latest === id && !isUndone && bar.textContent.includes(label) && offerUndo(`${state} ${label}`, undo);
  const arrive = async () => {
    say(texts.saved);
    const hasEnded = campaign && (await tellIfEnded({ id, label, campaign: campaign.id }));
    if (campaign) await sendWaiting(); // its counters may be behind it
    if (!hasEnded && latest === id && !isUndone) catchUp(campaign, { id, label });
  };
  if (!later) return arrive();
  say(texts.waiting);
  document.addEventListener("outbox:arrived", ({ detail }) => detail.id === id && arrive());
}

/** The play is kept, but a page from before its campaign ended could not know of that. */
async function tellIfEnded({ id, label, campaign }) {
  if (!texts.ended) return false;
  const { ok, data } = await send("GET", `${texts.campaigns}${campaign}/`);
  if (!ok || !(data.removed || data.status === "finished") || (await send("GET", `${texts.url}${id}/`)).data.status !== "finished") return false;
  offerUndo(`${texts.saved} ${label}. ${texts.ended}`, wayBack({ id, label }, { id: campaign }, {}));
  return true;
}

function refused(link, id, why, left) {
  savedHere.delete(id);
  outbox.drop(id);
  drawList();
  bar.hidden = true;
  ask(link, left);
  showProblem(sheet.firstElementChild, why);
}

/** The bar comes back after `catchUp`: for a play that was saved, with its `id`, or for one that was taken back. */
function sayAgain() {
  const said = drafts.load("next-one-said");
  drafts.save("next-one-said", null);
  const fromTheForm = drafts.load("campaign-logged");
  if (fromTheForm && !outbox.get(fromTheForm.id)) {
    drafts.save("campaign-logged", null);
    tellIfEnded(fromTheForm);
  }
  if (said?.id) offerUndo(`${texts.saved} ${said.label}`, wayBack(said, { id: said.campaign }, {}));
  else if (said) offerUndo(`${texts.undone} ${said.label}`);
}

/** A play that got no answer may have arrived all the same, so it is voided in any case. Resolves to what went wrong. */
async function takeBack({ id, label }, posting, onVoided) {
  const play = `${texts.home}plays/${id}/`;
  const body = { expected_version: FIRST_VERSION, changes: [{ id: newId(), action: "void" }] };
  const voiding = { id: newId(), at: Date.now(), label: `${texts.undone} ${label}`, page: play, play, mayBeMissing: true, method: "POST", url: `${texts.url}${id}/events/`, body };
  const release = outbox.attend((entry) => entry.id === voiding.id); // or it might overtake the play
  outbox.put(voiding);
  await (await posting).later;
  await sendWaiting();
  const { ok, data } = await deliver(voiding);
  const isRefused = !ok && !mustWait(data) && outbox.get(voiding.id);
  if (isRefused) outbox.drop(voiding.id);
  release();
  if (ok) onVoided();
  return isRefused ? data.detail : null;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-rematch]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  ask(link);
});
for (const name of ["live:refreshed", "campaign:redrawn"]) document.addEventListener(name, drawList);
document.addEventListener("outbox:arrived", ({ detail }) => familiar.add(detail.id));
part("[data-campaign] input").addEventListener("keydown", ({ key, isComposing, target }) => key === "Enter" && !isComposing && target.blur());
part("[data-close]").onclick = () => sheet.close();
// The second half of a double tap on Rematch may land on the backdrop.
sheet.addEventListener("click", ({ target, detail }) => target === sheet && detail < 2 && sheet.close());
addEventListener("pagehide", () => sheet.close());
sayAgain();
drawList();
