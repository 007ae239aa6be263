// The sides under the seats: which of them won, where everyone else is, and what they are called.

import { element } from "../api.js";
import * as edits from "./edits.js";
import { kindOf } from "./marks.js";
import { teamSign } from "./seat_rows.js";
import { sideOfTheRest, teamsAt } from "./teams.js";

/** Returns the function that draws them, from the entry and its sides in the reader's words. */
export function attachSides(box, { edit }) {
  const [winners, rest, names] = ["[data-winners]", "[data-rest]", "[data-names]"].map((selector) => box.querySelector(selector));
  const button = (className, action) => (team) => element("button", { type: "button", className, onclick: () => edit(action(team)) });
  const lettered = (letter) => names.dataset.team.replace("{n}", letter);
  const nameBox = (team) => element("input", { maxLength: 100, autocomplete: "off", oninput: ({ target }) => edit(edits.nameSide(team, target.value)) });

  /** One for each team. Those that are there stay, so that no tap or caret is lost. */
  function fit(row, count, make, draw) {
    while (row.children.length > count) row.lastChild.remove();
    while (row.children.length < count) row.append(make(row.children.length + 1));
    [...row.children].forEach((each, index) => draw(each, index + 1));
  }

  /** "Everyone else" stays once it has been wanted at this table, or the trophies would move up under a finger. */
  let restIsWantedAt;

  names.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());

  return (entry, sides) => {
    const labelOf = (team) => sides[team - 1] || teamSign(team, sides).replace(/^[A-Z]$/, lettered);
    const { seats } = entry;
    const count = teamsAt(seats, sides).length;
    const members = (team) => seats.filter((seat) => seat.team === team);
    box.hidden = !entry.teams || seats.length < 2;
    winners.hidden = entry.finished === false || kindOf(entry) !== "winner";
    fit(winners, count, button("", edits.teamWins), (each, team) => {
      each.textContent = `🏆 ${labelOf(team)}`;
      each.ariaPressed = String(members(team).some((seat) => seat.won));
      each.disabled = !members(team).length && sideOfTheRest(seats, sides) !== team;
    });
    if (!box.hidden && seats.some((seat) => !seat.team)) restIsWantedAt = seats.length;
    rest.parentElement.hidden = restIsWantedAt !== seats.length;
    fit(rest, count, button("chip", edits.restJoin), (each, team) => {
      each.textContent = labelOf(team);
      each.ariaLabel = `${rest.ariaLabel} ${labelOf(team)}`;
      each.disabled = seats.every((seat) => seat.team);
    });
    // A spare box adds a side.
    fit(names, Math.min(count + 1, Math.max(count, seats.length)), nameBox, (each, team) => {
      each.ariaLabel = each.placeholder = lettered(String.fromCharCode(64 + team));
      if (each !== document.activeElement) each.value = sides[team - 1] ?? "";
    });
  };
}
