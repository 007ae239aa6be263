"""Who won. Whatever could be taken two ways raises a doubt, since a wrong winner is the worst."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from ledger.events.results import Mark, decide
from ledger.one_line.doubts import DRAW, LEAVE_OUT, SPEAKER, WINNERS, About, Choice, Doubt
from ledger.one_line.keywords import Kind
from ledger.one_line.line_up import MOST_CHOICES
from ledger.one_line.lists import (
    Subject,
    introduction_of,
    is_repeated,
    list_beside,
    subject_after,
    subject_before,
)
from ledger.one_line.numbers import value_of
from ledger.one_line.parts import PEOPLE, VERBS, Part, Parts
from ledger.one_line.play import ToldPlay, names_of
from ledger.one_line.setting import Seat
from ledger.one_line.teams import is_a_subject

Seats = list[Seat]


@dataclass
class Claims:
    """What the line's verbs say."""

    winners: list[Seats] = field(default_factory=list)
    losers: Seats = field(default_factory=list)
    others: list[Seats] = field(default_factory=list)
    """Winners that may have been meant instead."""
    is_unclear: bool = False
    taken: list[Part] = field(default_factory=list)
    """The names that a verb is about."""

    def add(self, seats: Seats, won: bool) -> None:
        self.is_unclear |= not seats
        if not won:
            self.losers += [seat for seat in seats if seat not in self.losers]
        elif seats and seats not in self.winners:
            self.winners.append(seats)


def settle(play: ToldPlay) -> None:
    parts, answer = play.parts, play.setting.answers.get(WINNERS, "")
    chosen = [seat for seat in play.seats if seat.who in answer.split("|")]
    if chosen or answer == DRAW:
        play.ending = None if chosen else "drawn"
        _crown(play, chosen)
    elif parts.of(Kind.UNFINISHED):
        play.ending = "unfinished"
        play.unread += parts.of(*VERBS, Kind.DRAW)
    elif play.game.cooperative or (len(play.seats) == 1 and not parts.of(Kind.DRAW)):
        _against_the_game(play)
    elif parts.of(Kind.DRAW) and not parts.of(*VERBS):
        _draw(play)
    else:
        _against_each_other(play)
    has_result = parts.of(*VERBS, Kind.DRAW, Kind.GAME_WON)
    if has_result and not play.seats:
        play.doubt(Doubt("no-players"))
    elif has_result and not (play.seats[1:] or play.game.cooperative or play.is_solo):
        play.doubt(Doubt("alone", names_of(play.seats)))


def _crown(play: ToldPlay, winners: Seats) -> None:
    """In the marks that the form shows for this way of scoring."""
    for seat in play.seats if winners else ():
        if play.game.cooperative:
            seat.won = seat in winners
        elif play.game.scoring == "places" and not any(
            e.place for e in play.seats if e not in winners
        ):
            seat.place = 1 if seat in winners else None
        elif play.game.scoring == "one_loser" and len(play.seats) == len(winners) + 1:
            seat.won = None if seat in winners else False
        else:
            seat.won = True if seat in winners else None


def _ask(play: ToldPlay, about: About, said: Seats, ways: list[Seats], *more: Choice) -> None:
    choices = (Choice("|".join(seat.who for seat in way), names_of(way)) for way in ways if way)
    offered = (*list(dict.fromkeys(choices))[: MOST_CHOICES + 4], *more)
    play.doubt(Doubt(about, names_of(said), "", WINNERS, offered))


def _by_the_numbers(play: ToldPlay, with_places: bool = True) -> Seats:
    marks = [
        Mark(
            n,
            _score_of(seat),
            place=seat.place if with_places else None,
            team=seat.team,
        )
        for n, seat in enumerate(play.seats)
    ]
    result = decide(marks, play.game.scoring).seats if marks[1:] else ()
    return [play.seats[each.seat] for each in result if each.won]


def _score_of(seat: Seat) -> Decimal | None:
    """The form's own scores may be any text."""
    is_plain = re.fullmatch(r"-?\d{1,9}(\.\d+)?(\+\d{1,9})*", seat.score or "")
    return value_of(is_plain[0]) if is_plain else None


def _against_the_game(play: ToldPlay) -> None:
    parts, fates = play.parts, []
    for verb in parts.of(*VERBS, Kind.GAME_WON):
        names = subject_before(parts, verb, True).names or list_beside(parts, verb, 1)
        is_beaten = verb.kind is Kind.BEAT and bool(
            list_beside(parts, verb, 1) and (verb.is_czech or not list_beside(parts, verb, -1))
        )
        is_beaten |= verb.kind is Kind.BEAT and any(each.key == "nas" for each in names)
        fates.append((play.seats_of(names), verb.kind in (Kind.WON, Kind.BEAT) and not is_beaten))
        if parts.beside(verb, -1, Kind.HEDGE):  # "almost won"
            return _ask(play, "who-won", [], [])
    play.unread += parts.of(Kind.DRAW, Kind.SIDE)
    for seat in play.seats if fates else ():
        own = [won for seats, won in fates if seat in seats]
        seat.won = own[-1] if own else fates[-1][1]
    if fates and not play.seats:
        play.table_won = fates[-1][1]
    is_opposed = any(
        list_beside(parts, each, -1) and play.seats_of(list_beside(parts, each, 1))
        for each in parts.of(Kind.BEAT, Kind.LOST_TO, Kind.AGAINST)
    )
    if fates and (is_opposed or len({won for _, won in fates}) > 1):
        _ask(play, "check-winner", [seat for seat in play.seats if seat.won], play.sides)
    return None


def _draw(play: ToldPlay) -> None:
    """Two who "tied" at a table of three may have shared the win."""
    leaders = _by_the_numbers(play)
    word = play.parts.of(Kind.DRAW)[0]
    tied = (
        play.seats_of(subject_before(play.parts, word, True).names) if not word.after_pause else []
    )
    is_of_some = 1 < len(tied) < len(play.seats) and len(play.sides) > 2
    if leaders and len(leaders) < len(play.seats):
        _ask(play, "draw", leaders, [leaders], Choice(DRAW))
    else:
        play.ending = "drawn"
        if is_of_some and play.parts.of(Kind.AND) and word.key in ("tied", "drew"):
            _ask(play, "draw", tied, [tied], Choice(DRAW))


def _against_each_other(play: ToldPlay) -> None:
    claims = Claims()
    for verb in play.parts.of(*VERBS):
        _hear(play, verb, claims)
    claims.is_unclear |= bool(play.parts.of(Kind.GAME_WON))
    winners = [seat for seat in play.seats if any(seat in each for each in claims.winners)]
    rest = [side for side in play.sides if not any(seat in claims.losers for seat in side)]
    leaders = _by_the_numbers(play)
    if claims.losers and not winners and play.game.scoring == "one_loser":
        for seat in claims.losers:
            seat.won = False
        winners = [seat for side in rest for seat in side]
    else:
        if claims.losers and not winners and len(rest) == 1:
            winners = rest[0]
        _crown(play, winners)
    is_contradicted = len(claims.winners) > 1 or any(seat in claims.losers for seat in winners)
    by_scores = _by_the_numbers(play, with_places=False)
    ahead = winners or leaders
    if winners and (claims.others or claims.is_unclear or is_contradicted):
        _ask(play, "check-winner", winners, [*claims.others, *claims.winners, *play.sides])
    elif any(seat not in best for best in (leaders, by_scores) if best for seat in ahead):
        best = by_scores or leaders
        _ask(play, "against-scores", ahead, [ahead, best])
    elif not winners and any(seat in claims.losers for seat in leaders):
        _ask(play, "against-scores", leaders, play.sides)
    elif not ahead and (play.parts.of(*VERBS, Kind.GAME_WON, Kind.NUMBER, Kind.PLACE)):
        is_explained = any(doubt.about == "empty-side" for doubt in play.doubts)
        if play.seats[1:] and not is_explained:
            together = [seat for side in rest for seat in side if claims.losers]
            _ask(play, "who-won", [], [together if play.game.uses_teams else [], *rest])
    elif not winners and claims.is_unclear:
        _ask(play, "check-winner", leaders, play.sides)
    _miss_scores(play)


def _miss_scores(play: ToldPlay) -> None:
    missing = [side for side in play.sides if not any(seat.score for seat in side)]
    if missing and len(missing) < len(play.sides) and play.parts.of(Kind.NUMBER):
        seats = [seat for side in missing for seat in side]
        is_implied = play.speaker in seats and not play.seats_of(play.parts).count(play.speaker)
        if play.speaker and is_implied and SPEAKER not in play.setting.answers:
            leave_out = (Choice(LEAVE_OUT, play.speaker.name),)
            play.doubt(Doubt("missing-score", names_of(seats), "", SPEAKER, leave_out))
        else:
            play.doubt(Doubt("missing-score", names_of(seats)))


def _hear(play: ToldPlay, verb: Part, claims: Claims) -> None:
    parts, won = play.parts, verb.kind in (Kind.WON, Kind.BEAT)
    side = parts.touching(verb, -1, Kind.SIDE) or parts.touching(verb, 1, Kind.SIDE)
    if side and is_a_subject(play, side):
        is_object = verb.kind in (Kind.BEAT, Kind.LOST_TO) and parts.index(side) > parts.index(verb)
        claims.add(_on_side(play, side.value), won != is_object)
        return
    subject = _subject_of(play, verb, claims)
    opener = subject.names and introduction_of(parts, subject.names[0])
    if verb.kind is Kind.BEAT and opener and opener.key == "被":  # which has said it already
        return
    claims.taken += subject.names
    if subject.names[1:] and _may_be_of_one(parts, verb, subject.names):
        subject = Subject(subject.names[:1], [subject.names[:1], subject.names])
    seats = _meant_by(play, subject.names)
    opponents = _opponents(play, verb, subject)
    if not subject.names and opponents.names and play.speaker:  # "beat Bo"
        seats = play.with_team_mates([play.speaker])
    against = _meant_by(play, opponents.names)
    if verb.is_czech and any(name.is_inflected for name in subject.names):  # "Annu porazil Petr"
        seats, against, claims.is_unclear = against, seats, True
    elif verb.is_czech and any(_is_left_uninflected(name) for name in opponents.names):
        claims.is_unclear = True
    claims.add(seats, won)
    if opponents.names:
        claims.add(against, not won)
    unsure = subject.others if won else opponents.others
    claims.others += [_meant_by(play, names) for names in unsure]
    claims.is_unclear |= bool(subject.others) and not (opponents.names and not won)
    # "Ann won with Bo" may be a team's win, or a game for two.
    claims.is_unclear |= won and play.game.uses_teams and bool(parts.touching(verb, 1, Kind.WITH))


def _may_be_of_one(parts: Parts, verb: Part, names: list[Part]) -> bool:
    """As in "vyhrál Petr a Hana" and "won by Ann with Bo"."""
    is_singular = verb.may_lead and verb.key.endswith(("l", "la", "vitez", "winner"))
    links = (parts.beside(name, -1, Kind.AND) for name in names)
    return is_singular or (verb.may_lead and any(link and link.key == "with" for link in links))


def _is_left_uninflected(name: Part) -> bool:
    """In "Bo porazila Anna" it is Anna who won, or she would be "Annu"."""
    return name.kind is Kind.NAME and not name.is_inflected


def _subject_of(play: ToldPlay, verb: Part, claims: Claims) -> Subject:
    parts = play.parts
    before = subject_before(parts, verb, play.game.uses_teams)
    if own := [name for name in before.names if name not in claims.taken]:
        before = before._replace(names=own)  # "vyhrála Hana a Petr prohrál"
    follower = parts.touching(verb, 1, *PEOPLE)
    if follower and follower.key in ("jsem", "jsme"):
        return Subject([follower], [])
    if follower and (verb.may_lead or not before.names) and verb.kind in (Kind.WON, Kind.LOST):
        after = subject_after(parts, verb)
        has_own_verb = (next_verb := parts.touching(follower, 1, *VERBS)) and not (
            next_verb.may_lead and parts.touching(next_verb, 1, *PEOPLE)
        )
        if not before.names or verb.after_pause:
            return after if verb.may_lead else Subject(after.names, [after.names])
        nearest = before.names[0]
        is_other = nearest.is_inflected or nearest in claims.taken
        is_other |= bool(introduction_of(parts, nearest) and before.others)
        if is_other or (is_repeated(parts, follower) and not has_own_verb):
            return after
        if has_own_verb or nearest.key in ("jsem", "jsme"):
            return before
        return Subject(after.names, [after.names, before.names])
    if before.names and verb.after_pause:  # "Ann, Bo, lost"
        return Subject([], [])
    return before


def _opponents(play: ToldPlay, verb: Part, subject: Subject) -> Subject:
    parts = play.parts
    last = (
        subject.names[0]
        if subject.names and parts.index(subject.names[0]) > parts.index(verb)
        else verb
    )
    if verb.kind is Kind.BEAT:
        names = list_beside(parts, verb, 1)
        return Subject([name for name in names if name not in subject.names], [])
    if verb.kind is Kind.LOST_TO:
        return subject_after(parts, last)
    link = parts.touching(last, 1, Kind.WITH, Kind.AND, Kind.AGAINST)
    if verb.kind is Kind.LOST and link and link.is_czech:  # "prohrál jsem s Petrem"
        after = subject_after(parts, link)
        return Subject(after.names, [after.names]) if play.game.uses_teams else after
    return Subject([], [])


def _meant_by(play: ToldPlay, names: list[Part]) -> Seats:
    """Outside a cooperative game, "we" are the speaker's team."""
    if any(name.kind is Kind.WE for name in names):
        return play.with_team_mates([play.speaker]) if play.speaker and play.speaker.team else []
    return play.with_team_mates(play.seats_of(names))


def _on_side(play: ToldPlay, side: str) -> Seats:
    team = play.game.sides.index(side) + 1
    seats = [seat for seat in play.seats if seat.team == team]
    if not seats:
        play.doubt(Doubt("empty-side", side))
    elif any(not seat.team for seat in play.seats):
        play.doubt(Doubt("check-sides"))
    return seats
