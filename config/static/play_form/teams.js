// The teams that a game brings: who is dealt into which, and the side that each plays.

const PARTNERS = 4;

/** Deals by turns until the table has said anything. From then on only a newcomer gets a team. */
export function dealTeams(seats, game, isWanted, hasResult) {
  const deals = Boolean(isWanted && game?.even_teams && (game.sides.length ? seats.length > 1 : seats.length === PARTNERS));
  const isPlaced = (seat) => seat.lastTeam !== undefined || (seat.team && !seat.teamIsDealt);
  const size = (team) => seats.filter((seat) => seat.team === team).length;
  if (!seats.some((seat) => hasResult(seat) || isPlaced(seat))) {
    seats.forEach((seat, position) => (deals || seat.teamIsDealt) && Object.assign(seat, { team: deals ? 1 + (position % 2) : null, teamIsDealt: deals }));
  } else if (deals && size(1) && size(2)) {
    for (const seat of seats.filter((each) => each.team === undefined && !hasResult(each))) {
      const team = size(2) < size(1) ? 2 : 1;
      Object.assign(seat, { team, teamIsDealt: true, won: seats.find((each) => each.team === team).won });
    }
  }
}

/** A stored play's teams keep their names or their letters. One that had no teams gets the game's. */
export function sidesFor(game, stored = null) {
  const [sides, inTeams] = [game?.sides ?? [], stored?.seats.filter((seat) => seat.team) ?? []];
  if (stored?.sides && (stored.sides.length || inTeams.length)) return stored.sides;
  if (stored && game?.engine && !inTeams.length) return []; // its engine names them
  // A draft from before sides had names knows them only by the roles.
  return inTeams.every((seat) => seat.team > sides.length || seat.roles?.includes(sides[seat.team - 1])) ? sides : [];
}

/** The numbers of the teams that are on offer. */
export const teamsAt = (seats, sides) => Array.from({ length: Math.max(2, sides.length, ...seats.map((seat) => seat.team ?? 0)) }, (_, index) => index + 1);

/** The one team that these roles point to. A side that the table has renamed is known by its place. */
export function impliedTeam(roles = [], game, sides) {
  const teamOf = (side) => sides.indexOf(side) + 1 || (game?.sides ?? []).indexOf(side) + 1;
  const teams = new Set(roles.map((role) => (sides.includes(role) ? role : game?.role_sides?.[role])).map(teamOf).filter(Boolean));
  return teams.size === 1 ? [...teams][0] : null;
}

/** [side, roles] pairs, each in the order of the reader's words. Those of no side come last, under "". */
export function rolesBySide(roles, game, sides, inOwnWords) {
  const sorted = [...roles].sort((one, other) => inOwnWords(one).localeCompare(inOwnWords(other), undefined, { numeric: true }));
  const sideOf = (role) => sides[impliedTeam([role], game, sides) - 1] ?? "";
  return [...new Set([...sides.filter(Boolean), ""])].map((side) => [side, sorted.filter((role) => sideOf(role) === side)]).filter(([, own]) => own.length);
}

/** Older plays and imports hold a seat's side among its roles, where it must follow a move. */
export function moveSideRole(seat, left, sides) {
  const [from, to] = [sides[left - 1], sides[seat.team - 1]];
  if (seat.roles?.includes(from)) seat.roles = [...new Set(seat.roles.flatMap((role) => (role === from ? to || [] : role)))];
}

/** Of two sides, the one that nobody is on yet while the other has its players: those left must be it. */
export function sideOfTheRest(seats, sides) {
  const empty = teamsAt(seats, sides).filter((team) => !seats.some((seat) => seat.team === team));
  return teamsAt(seats, sides).length === 2 && empty.length === 1 && seats.some((seat) => !seat.team) ? empty[0] : null;
}
