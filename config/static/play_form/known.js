// The players and games that the play form knows without asking the server.

import { exactly } from "../pickers/names.js";

export const inBrief = ([id, name, scoring, cooperative, uses_teams, even_teams, sides]) => ({ id, name, scoring, cooperative, uses_teams, even_teams, sides });

export function knownFrom(setting) {
  const [players, games] = [[...setting.players], [...setting.games]];
  /** All of the group's, and those with an engine, in brief: for when the server cannot search. */
  const inReserve = setting.group_games.map(inBrief);
  const isUnknown = (among, name) => name && !exactly(among, name).length;

  /** A player who is only typed, or only in the outbox, has no id. */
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
