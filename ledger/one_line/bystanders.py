"""Those who are named but did not play: they ran the game, taught it, watched or were away."""

from itertools import pairwise

from ledger.one_line.keywords import Kind
from ledger.one_line.lists import joined_head, list_beside
from ledger.one_line.parts import VERBS, Part
from ledger.one_line.play import ToldPlay
from ledger.one_line.scores import SCORERS, numbers_in_a_row


def set_aside(play: ToldPlay) -> None:
    parts = play.parts
    for word in parts.of(Kind.RUNNER, Kind.ABSENT):
        names = _named_by(play, word)
        seats = play.seats_of(names)
        if not seats or any(seat.kind != "player" for seat in seats):
            word.kind = Kind.HEDGE
            continue
        is_absent, as_word = word.kind is Kind.ABSENT, parts.touching(word, -1, Kind.AS)
        link = parts.touching(word, 1, Kind.AND)
        goes_on = link and parts.touching(link, 1, *VERBS)  # "Cy taught and won"
        mentions = [part for part in parts if part.seat in seats]
        has_score = len(numbers_in_a_row(parts)) == len(play.seats)
        if not (goes_on or has_score or any(_has_a_result(play, name) for name in mentions)):
            (play.absent if is_absent else play.run_by).extend(seats)
            play.seats = [seat for seat in play.seats if seat not in seats]
            gone = mentions
        elif is_absent:
            word.kind = Kind.HEDGE
            continue
        else:  # a teacher who played
            is_again = mentions[1:] and not goes_on
            gone = [name for name in names if is_again and not _has_a_result(play, name)]
        for name in mentions if is_absent else ():
            name.kind = Kind.FILLER
            play.doubts = [d for d in play.doubts if (d.about, d.said) != ("new-player", name.said)]
        _take_out(play, [word, as_word, link if goes_on else None, *gone])


def _take_out(play: ToldPlay, gone: list[Part | None]) -> None:
    """With the "and" that led to them. What follows begins a new clause."""
    parts = play.parts
    gone += [parts.beside(part, -1, Kind.AND) for part in gone if part]
    for part, following in pairwise(parts):
        following.after_pause |= part in gone and following.kind in SCORERS
    parts[:] = [part for part in parts if part not in gone]


def _has_a_result(play: ToldPlay, name: Part) -> bool:
    verb = play.parts.touching(name, -1, *VERBS)
    follows = verb and (verb.may_lead or verb.kind in (Kind.BEAT, Kind.LOST_TO))
    return bool(name.score or follows or play.parts.touching(name, 1, *VERBS, Kind.PLACE))


def _named_by(play: ToldPlay, word: Part) -> list[Part]:
    """Nobody, if it is not clear who is meant."""
    parts = play.parts
    as_word = parts.touching(word, -1, Kind.AS)
    before = None if word.may_lead else parts.touching(as_word or word, -1, *SCORERS)
    after = None if as_word else parts.touching(word, 1, *SCORERS)
    if before and after:
        has_object = (word.keyword and word.keyword.has_object) or after.is_inflected
        if not (has_object or after.score or parts.touching(after, 1, *VERBS)):
            return []
    if not (name := before or after):
        return []
    joined = joined_head(parts, [name, *list_beside(parts, name, -1 if before else 1)])
    names = [name, *(each for each in joined[1:] if not _has_a_result(play, each))]
    # In "Ann and Bo and Cy watched", nothing says where the players end.
    first = names[-1]
    is_set_off = first.after_pause or first is parts[0] or parts.beside(first, -1, Kind.NUMBER)
    return names if not (before and names[1:]) or (is_set_off and not names[2:]) else []
