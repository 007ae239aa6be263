// The chips of the group's people: who plays, and who runs the game without playing.

import { element, showProblem } from "../api.js";
import { attachPicker, avatar } from "../picker.js";
import * as edits from "./edits.js";
import { inOwnWords } from "./seat_rows.js";
import { entryOf, gameOf, isNew } from "./state.js";

const [USUAL_PLAYERS, USUAL_RUNNERS] = [12, 4];
const label = (player) => [avatar(player), element("span", {}, player.name)];

const runningAs = (player, known, state) => entryOf(state).run_by?.find((runner) => known.playerIn(runner) === player || runner.name === player.name);

/**
 * A face stays in its place and is pressed while its player has a seat. A tap always says "this one played",
 * and never takes a seat away. Returns the function that draws them.
 */
export function attachPlayers(box, { known, current, edit, takeTyped, onTapped, dock }) {
  const seats = () => entryOf(current()).seats;
  const seatOf = (player) => seats().find((seat) => known.playerIn(seat) === player);
  const runs = (player) => runningAs(player, known, current());

  function take(player) {
    const had = seatOf(player);
    const change = had ? edits.tapFace(had.key) : edits.seat({ kind: "player", player: player.id, name: player.name });
    edit((state) => [edits.type("players", ""), change].forEach((each) => each(state)));
    onTapped(seatOf(player), Boolean(had));
  }

  function pick(player) {
    if (!runs(player)) return take(player);
    edit(edits.type("players", ""));
    document.activeElement.blur(); // or their score would be keyed into another's cell
    showProblem(dock, box.dataset.runs.replace("{name}", () => player.name), [[box.dataset.seatInstead, () => take(player)]]);
  }

  const title = () => inOwnWords(gameOf(current())?.run_as || box.dataset.runner);
  const face = (player) => [...label(player), ...(runs(player) ? [element("small", { className: "badge warn" }, title())] : [])];
  const usual = (seated = seats().map(known.playerIn)) => known.players.filter((player, place) => (place < USUAL_PLAYERS && !player.retired) || seated.includes(player));
  return attachPicker(box, { all: () => known.unseated(seats()), usual: () => (isNew(current()) ? usual() : []), pick, add: takeTyped, label: face, isPicked: seatOf });
}

/** For a game that has a name for whoever runs it, it unfolds by itself, above the `table`. */
export function attachRunners(fold, table, { known, current, edit }) {
  const runners = () => entryOf(current()).run_by ?? [];
  const runnerAs = (player) => runningAs(player, known, current());

  /** Whoever ran it last, and those who have no seat. */
  function usual() {
    const last = known.players.filter(({ id, retired }) => id && id === gameOf(current())?.usual_runner && !retired);
    const free = known.unseated(entryOf(current()).seats).filter((player) => !player.retired);
    return [...new Set([...[...new Set([...last, ...free])].slice(0, USUAL_RUNNERS), ...runners().map((runner) => known.playerIn(runner) ?? { id: runner.player, name: runner.name, colour: "none" })])];
  }

  function pick(player) {
    const running = !current().typed.runner && runnerAs(player);
    edit(running ? edits.stopRunning(running) : edits.runBy({ player: player.id, name: player.name }));
  }

  const add = () => edit(edits.takeTypedRunner(known.occupantNamed));
  const drawChips = attachPicker(fold, { all: () => known.players, usual, pick, add, label, isPicked: runnerAs });
  let title;
  return () => {
    const runAs = gameOf(current())?.run_as;
    if ((runAs !== title && runAs && !runners().length) || current().typed.runner) fold.open = true;
    if (runAs !== title) table[runAs ? "before" : "after"](fold);
    title = runAs;
    fold.classList.toggle("called-for", Boolean(runAs));
    fold.querySelector("[data-title]").textContent = runAs ? inOwnWords(runAs) : fold.dataset.anyGame;
    fold.querySelector("[data-who]").textContent = runners().map(({ name }) => name).join(", ");
    drawChips();
  };
}
