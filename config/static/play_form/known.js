// The players and games that the play form knows without asking the server.

import { exactly } from "../pickers/names.js";

const inBrief = ([id, name, scoring, cooperative, uses_teams, even_teams, sides]) => ({ id, name, scoring, cooperative, uses_teams, even_teams, sides });

/** With `isPartial`, the page has only the likeliest, until `learnAll`. */
export function knownFrom(setting, isPartial) {
  const [players, games] = [[...setting.players], [...setting.games]];
  /** All of the group's, and those with an engine, in brief: for when the server cannot search. */
  const inReserve = Object.assign(setting.group_games.map(inBrief), { isPartial });
  const isUnknown = (among, name) => name && !exactly(among, name).length;

  /** A name has no id if it was typed before all had come, or if its player so far exists only in the outbox. */
  function playerIn({ kind = "player", player, name }) {
    if (player) return players.find(({ id }) => id === (setting.merged[player] ?? player));
    const named = kind === "player" && name ? exactly(players, name) : [];
    return named.length === 1 ? named[0] : undefined;
  }

  return {
    players,
    games,
    inReserve,
    playerIn,

    unseated(seats) {
      const seated = seats.map(playerIn);
      return players.filter((player) => !seated.includes(player));
    },

    learnAll(all) {
      const waiting = players.filter(({ id, name }) => !id && isUnknown(all.players, name));
      players.splice(0, Infinity, ...waiting, ...all.players);
      inReserve.push(...all.group_games.map(inBrief));
      inReserve.isPartial = false;
      setting.expansions.push(...all.expansions);
    },

    occupantNamed(name) {
      const [player] = exactly(players, name);
      return { kind: "player", player: player?.id ?? null, name: player?.name ?? name };
    },

    /** What is new in a result that waits in the outbox can be picked for the next. */
    learnFrom({ seats, game, game_name: name, scoring }) {
      for (const seat of seats) {
        if (seat.kind === "player" && isUnknown(players, seat.name)) players.unshift({ id: seat.player ?? null, name: seat.name, colour: "none" });
      }
      const played = [...games, ...inReserve].find((each) => (game ? each.id === game : each.name === name)) ?? { id: null, name, scoring, unchecked: !scoring };
      if (isUnknown(games, played.name)) games.unshift(played);
    },
  };
}
