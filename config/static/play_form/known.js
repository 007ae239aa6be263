// The players and games that the play form knows without asking the server.

import { exactly } from "../pickers/names.js";

export function knownFrom(setting) {
  const [players, games] = [[...setting.players], [...setting.games]];
  /** All of the group's, and those with an engine, in brief: for when the server cannot search. */
  const inReserve = setting.group_games.map(([id, name, scoring, cooperative, uses_teams, even_teams, sides]) => ({ id, name, scoring, cooperative, uses_teams, even_teams, sides }));
  /** A player who so far exists only in the outbox has no id. */
  const isIn = (seat, player) => (player.id ? player.id === (setting.merged[seat.player] ?? seat.player) : !seat.player && player.name === seat.name);
  const isUnknown = (among, name) => name && !exactly(among, name).length;

  return {
    players,
    games,
    inReserve,
    playerIn: (seat) => players.find((player) => isIn(seat, player)),
    unseated: (seats) => players.filter((player) => !seats.some((seat) => isIn(seat, player))),

    occupantNamed(name) {
      const [player] = exactly(players, name);
      return { kind: "player", player: player?.id ?? null, name: player?.name ?? name };
    },

    /** What is new in a result that waits in the outbox can be picked for the next. */
    learnFrom({ seats, game, game_name: name, scoring }) {
      for (const seat of seats) {
        if (seat.kind === "player" && isUnknown(players, seat.name)) players.unshift({ id: null, name: seat.name, colour: "none" });
      }
      const played = [...games, ...inReserve].find((each) => (game ? each.id === game : each.name === name)) ?? { id: null, name, scoring, unchecked: !scoring };
      if (isUnknown(games, played.name)) games.unshift(played);
    },
  };
}
