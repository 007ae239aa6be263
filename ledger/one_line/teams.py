"""Who was in which team, on which side and in which role."""

from ledger.one_line.doubts import SIDE, Choice, Doubt
from ledger.one_line.keywords import Kind
from ledger.one_line.lists import joined_head, list_beside, subject_before
from ledger.one_line.parts import PEOPLE, VERBS, Part
from ledger.one_line.play import ToldPlay, names_of
from ledger.one_line.scores import owners_of
from ledger.one_line.setting import Seat
from ledger.one_line.words import length_of


def find_new_roles(play: ToldPlay) -> None:
    """What follows "as" is a role, even if the game has none of that name."""
    for word in play.parts.of(Kind.AS):
        role = play.parts.touching(word, 1, Kind.UNKNOWN, Kind.NAME)
        if role and not (role.people and word.key == "za"):  # which is also "in place of"
            if role.people or length_of(role.words) > 1.5:  # a player may be among its words
                play.doubt(Doubt("new-role", role.said))
            role.kind, role.value, role.people = Kind.ROLE, role.said, {}


def give_roles(play: ToldPlay) -> None:
    owners = owners_of(play.parts, Kind.ROLE)
    for role in play.parts.of(Kind.ROLE):
        if role in owners and (seat := owners[role].seat):
            seat.roles.append(role.value)
        else:
            play.unread.append(role)


def form_teams(play: ToldPlay) -> None:
    if play.game.cooperative:
        return
    _take_sides(play)
    teams = _opposed(play) or _scoring_together(play)
    if len(teams) < 2 or not any(len(team) > 1 for team in teams):
        return
    if any(seat.team for seat in play.seats):  # "Ann and Bo red against Cy and Di"
        for team in teams:
            for seat in team:
                seat.team = seat.team or max(each.team or 0 for each in team) or None
        return
    numbers, sides = list(range(1, len(teams) + 1)), play.game.sides
    if (answer := play.setting.answers.get(SIDE)) in sides:
        first = sides.index(answer) + 1
        numbers = [first, *(number for number in numbers if number != first)]
    elif sides:
        choices = tuple(Choice(side, side) for side in sides)
        play.doubt(Doubt("which-side", names_of(teams[0]), sides[0], SIDE, choices, False))
    for number, team in zip(numbers, teams, strict=False):
        for seat in team:
            seat.team = number


def is_a_subject(play: ToldPlay, side: Part) -> bool:
    """As in "evil won" and "vyhráli červení"."""
    parts = play.parts
    verb = parts.touching(side, -1, *VERBS)
    is_object = verb and (verb.may_lead or verb.kind in (Kind.BEAT, Kind.LOST_TO))
    return not parts.beside(side, -1, Kind.AS) and bool(
        parts.touching(side, 1, *VERBS) or is_object
    )


def _take_sides(play: ToldPlay) -> None:
    parts, sides = play.parts, play.game.sides
    for seat in play.seats:
        for role in seat.roles:
            if (side := play.game.side_of_role.get(role, role)) in sides:
                seat.team = seat.team or sides.index(side) + 1
    labels = [part for part in parts.of(Kind.SIDE) if not is_a_subject(play, part)]
    if not labels:
        return
    leads = not list_beside(parts, labels[0], -1) and not parts.beside(labels[0], -1, Kind.AS)
    is_sure = len({label.value for label in labels}) > 1
    for label in labels:
        names = list_beside(parts, label, 1 if leads else -1)
        if not leads and not is_sure:
            verb = (said_as := parts.beside(label, -1, Kind.AS)) and parts.beside(
                said_as, -1, *VERBS
            )
            names = subject_before(parts, verb or label, True).names
        if not (seats := play.seats_of(names)):
            play.unread.append(label)
        for seat in seats:
            is_sure &= seat.team in (None, sides.index(label.value) + 1)
            seat.team = seat.team or sides.index(label.value) + 1
    taken = {seat.team for seat in play.seats} - {None}
    if len(sides) == 2 and len(taken) == 1:
        for seat in play.seats:
            seat.team = seat.team or (2 if 1 in taken else 1)
    if taken and not is_sure:
        play.doubt(Doubt("check-sides"))


def _opposed(play: ToldPlay) -> list[list[Seat]]:
    """From "Ann and Bo vs Cy and Di", or "Ann and Bo beat Cy and Di"."""
    parts = play.parts
    dividers = parts.of(Kind.AGAINST) or parts.of(Kind.BEAT, Kind.LOST_TO)[:1]
    if not dividers:
        return []
    first = dividers[0]
    if first.kind is Kind.AGAINST:
        names = list_beside(parts, first, -1)
    else:
        names = subject_before(parts, first, True).names
    ours = play.seats_of(names)
    is_ours = not names or any(name.kind is Kind.WE for name in names)
    if play.speaker and (is_ours or parts.beside(names[-1], -1, Kind.WITH)):
        ours = [play.speaker, *(seat for seat in ours if seat is not play.speaker)]
    teams = [ours]
    for divider in dividers:
        placed = [seat for team in teams for seat in team]
        named = play.seats_of(list_beside(parts, divider, 1))
        teams.append([seat for seat in named if seat not in placed])
    winners = teams[first.kind is Kind.LOST_TO] if first.kind is not Kind.AGAINST else teams[0]
    # "Ann beat Bo and Cy" is three players, unless the game has teams.
    return teams if all(teams) and (len(winners) > 1 or play.game.uses_teams) else []


def _scoring_together(play: ToldPlay) -> list[list[Seat]]:
    """From "Ann and Bo 10, Cy and Di 8"."""
    teams = [play.seats_of(names) for names in sharing_a_score(play)]
    is_whole = sum(map(len, teams)) == len(play.seats)
    return teams if is_whole and (play.game.uses_teams or all(t[1:] for t in teams)) else []


def sharing_a_score(play: ToldPlay) -> list[list[Part]]:
    """Each name that has a score, and those without one that "and" joins to it from before."""
    scored = [name for name in play.parts.of(*PEOPLE) if name.score]
    lists = []
    for name in scored if len(scored) > 1 else ():
        names = joined_head(play.parts, [name, *list_beside(play.parts, name, -1)])
        count = next((n for n, each in enumerate(names) if n and each.score), len(names))
        lists.append(names[:count])
    return lists
