// Fill the play form from one line, and show what was understood. The server reads the line.
// The box is templates/ledger/_one_line.html.
//
// A state's `line` has the `text`, the `answers` to its doubts, the `reading`, the state `before`,
// and the doubts that Save has `stoppedAt`.
// So a draft keeps its doubts, and its way back.

import { clearProblem, element, send, showProblem } from "../api.js";
import { chip } from "../picker.js";
import { endTogether } from "../play_form/edits.js";
import { contextOf, filled, isUnchanged, refilled } from "./filling.js";

const MARGIN_PX = 8;

document.head.append(element("link", { rel: "stylesheet", href: new URL("./one_line.css", import.meta.url) }));

const plainly = (text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/** The line as it was said: what counted is marked, with what it was taken for, and what was left out is struck. */
function markedUp(text, { understood, not_understood: leftOut }) {
  const line = text.normalize("NFKC").replace(/\s+/g, " ");
  const pieces = [];
  const scoresLead = understood.find(({ meaning }) => ["player", "score"].includes(meaning))?.meaning === "score";
  let [at, unit, last] = [0, null, null];
  /** Punctuation stays with what it follows. */
  function plain(end) {
    const [, stop, rest] = line.slice(at, end).match(unit ? /^(\s?\p{P}*)(.*)/u : /^()(.*)/);
    unit?.append(stop.trimEnd());
    pieces.push(stop.endsWith(" ") ? " " : "", ...leftOut.reduce((all, word) => all.flatMap((each) => struck(each, word)), [rest]));
  }
  for (const { said, meaning, taken_as: takenAs } of understood) {
    const start = line.indexOf(said, at);
    if (start < 0) continue;
    const isPair = `${last} ${meaning}` === (scoresLead ? "score player" : "player score") && !plainly(line.slice(at, start));
    if (isPair) unit.append(line.slice(at, start));
    else {
      plain(start);
      pieces.push((unit = element("span", { className: "unit" })));
    }
    const isNews = ["game", "player", "score"].includes(meaning) && takenAs && plainly(takenAs) !== plainly(said);
    unit.append(element("mark", { className: `as-${meaning}` }, said, ...(isNews ? [element("b", {}, ` → ${takenAs}`)] : [])));
    [at, last] = [start + said.length, meaning];
  }
  plain(line.length);
  return pieces;
}

const struck = (piece, word) => (typeof piece === "string" ? piece.split(word).flatMap((each, n) => (n ? [element("s", {}, word), each] : [each])) : [piece]);

/** Once another game is chosen, the line is no longer what the form holds. */
const isAbout = ({ entry }, game) => (entry.game ? entry.game === game?.id : !entry.game_name || entry.game_name === game?.name);

/** "Pandemic lost" on an empty form waits for the first player. */
function giveTableItsResult(state) {
  endTogether(state.line.reading.table_won)(state);
  state.line.reading.table_won = null;
}

/** `restore(state)` puts another state in the place of `current()`, and `edit` changes that one. */
export function attachLine(box, { current, edit, restore }) {
  const texts = box.dataset;
  const panel = box.appendChild(element("div", { className: "reading stack tight", role: "status", hidden: true }));
  let [latest, drawn] = [null, null];

  /** Resolves to nothing if something else has been asked meanwhile. */
  async function ask(line, before, answers = {}) {
    clearProblem(box);
    box.ariaBusy = "true";
    const asking = (latest = send("POST", texts.url, { line, answers, ...contextOf(before) }));
    const reply = await asking;
    if (asking !== latest) return null;
    box.ariaBusy = null;
    return reply;
  }

  const complain = ({ code, detail }) => showProblem(box, code === "no-reply" ? texts.failed : detail);

  /** Reads what was in the game's box in the state `since`. Resolves to false if the text is to be taken for a game's name after all. */
  async function read(since, { isLikely, isAsked }) {
    const text = since.typed.game.trim();
    const reply = await ask(text, since);
    if (!reply || current().typed.game !== since.typed.game) return true;
    if (reply.ok ? !(reply.data.is_a_play || isAsked) : !(isLikely || isAsked)) return false;
    if (!texts.fill) showProblem(box, texts.failed); // a stored play takes no line
    else if (!reply.ok) complain(reply.data);
    else if (isUnchanged(since, current())) fill(text, reply.data);
    else showProblem(box, texts.overtaken, [[texts.fill, () => read(current(), { isAsked: true })]]);
    return true;
  }

  function fill(text, reading) {
    const before = { ...current(), line: undefined };
    document.activeElement.blur();
    restore({ ...filled(before, reading), line: { text, answers: {}, reading, before } });
    scrollBy(0, box.parentElement.getBoundingClientRect().top - MARGIN_PX);
  }

  async function answer(question, chosen) {
    const { line } = current();
    const answers = { ...line.answers, [question]: chosen };
    const reply = await ask(line.text, line.before, answers);
    if (!reply || current().line?.text !== line.text) return;
    if (!reply.ok) return complain(reply.data);
    const [base, next] = [line.reading, reply.data].map((reading) => filled(line.before, reading));
    restore({ ...refilled(base, current(), next), line: { ...line, answers, reading: reply.data } });
  }

  function doubtRow({ text, question, choices }) {
    const chips = choices.map((choice) => chip(choice.text, () => answer(question, choice.answer)));
    return element("div", { className: "notice row" }, element("span", {}, text), ...chips);
  }

  const newPlayersRow = (doubts) => {
    const leaveOut = ({ said, question, choices: [choice] }) => Object.assign(chip(`${said} ✕`, () => answer(question, choice.answer)), { ariaLabel: `${choice.text}: ${said}` });
    return element("div", { className: "notice row new-players" }, element("span", {}, texts.newPlayers), ...doubts.map(leaveOut));
  };

  /** Without those that the form has settled since. */
  function openDoubts() {
    const { line, game, seats } = current();
    const isMet = { "no-game": game, "no-players": seats.length, alone: seats.length > 1, "missing-score": seats.every((seat) => seat.score), "who-won": seats.some((seat) => seat.won) };
    return line && isAbout(line.reading, game) ? line.reading.doubts.filter(({ about }) => !isMet[about]) : [];
  }

  /** Puts to whoever saves, once, the doubts that could change who played or won. Returns whether there were any. */
  function stops(dock, wayOn) {
    const before = current().line.stoppedAt ?? [];
    const doubts = openDoubts().filter((doubt) => doubt.is_weighty && !before.includes(doubt.text));
    if (!doubts.length) return false;
    const said = doubts.map(({ text }) => text);
    edit((state) => (state.line.stoppedAt = [...before, ...said]), { quietly: true });
    const [{ question, choices }] = doubts;
    showProblem(dock, said.join(" "), [...choices.map((choice) => [choice.text, () => answer(question, choice.answer)]), wayOn]);
    return true;
  }

  function draw() {
    const { line, game, seats } = current();
    if (!current().typed.game && !line) clearProblem(box);
    const isShown = Boolean(line) && isAbout(line.reading, game);
    if (isShown && line.reading.table_won !== null && seats.length) return edit(giveTableItsResult, { quietly: true });
    const doubts = openDoubts();
    panel.hidden = !isShown;
    const shown = JSON.stringify(isShown && [line.text, line.reading.understood, doubts]);
    if (shown === drawn) return; // or a tap that has begun on a choice would be lost
    drawn = shown;
    if (!isShown) return panel.replaceChildren();
    const undo = element("button", { type: "button", className: "plain", onclick: () => restore(current().line.before) }, texts.undo);
    const said = element("p", {}, undo, element("span", { className: "quiet" }, texts.understood), " ", ...markedUp(line.text, line.reading));
    const newcomers = doubts.filter((doubt) => doubt.about === "new-player" && doubt.choices.length === 1);
    panel.replaceChildren(said, ...doubts.filter((doubt) => !newcomers.includes(doubt)).map(doubtRow), ...(newcomers.length ? [newPlayersRow(newcomers)] : []));
  }

  return { read, draw, stops };
}
