"""Write a line's scores and places on its seats."""

from ledger.one_line.doubts import AS_PLACES, AS_SCORES, NUMBERS, Choice, Doubt
from ledger.one_line.keywords import Kind
from ledger.one_line.lists import subject_before
from ledger.one_line.numbers import value_of
from ledger.one_line.parts import Part
from ledger.one_line.play import ToldPlay
from ledger.one_line.scores import numbers_in_a_row, owners_of
from ledger.one_line.setting import Seat
from ledger.one_line.teams import sharing_a_score


def pair_scores_with_names(play: ToldPlay) -> None:
    if not numbers_in_a_row(play.parts):
        for number, name in owners_of(play.parts, Kind.NUMBER).items():
            name.score = number


def write_scores(play: ToldPlay) -> None:
    owners = _owners(play)
    for number in play.parts.of(Kind.NUMBER):
        seats = [seat for seat in owners.get(number, ()) if play.keeps_seats or not seat.score]
        if number not in owners or (owners[number] and not seats):
            play.doubt(Doubt("stray-number", number.said))
            play.unread.append(number)
        score = _signed(play, number) if seats else None
        for seat in seats:
            seat.score = score
    _places_for_scores(play)


def _owners(play: ToldPlay) -> dict[Part, list[Seat]]:
    parts, numbers = play.parts, play.parts.of(Kind.NUMBER)
    is_the_tables = play.game.cooperative or len(play.seats) == 1
    if is_the_tables and len(numbers) == 1 and play.seats:
        return {} if parts.beside(numbers[0], -1, Kind.BY) else {numbers[0]: play.seats}
    if row := numbers_in_a_row(parts):
        sides = play.sides if len(row) == len(play.sides) else [[seat] for seat in play.seats]
        if verb := parts.beside(row[0], -1, Kind.WON, Kind.LOST):  # "Ann won 10-8"
            first = play.seats_of(subject_before(parts, verb, False).names)
            sides.sort(key=lambda side: not any(seat in first for seat in side))
        return dict(zip(row, sides, strict=True)) if len(row) == len(sides) else {}
    lists = sharing_a_score(play) or [[name] for name in parts]
    return {names[0].score: play.seats_of(names) for names in lists if names[0].score}


def _signed(play: ToldPlay, number: Part) -> str:
    """A dash before every score only sets it off from its name."""
    numbers = play.parts.of(Kind.NUMBER)
    if not number.is_dashed or (numbers[1:] and all(each.is_dashed for each in numbers)):
        return number.value
    question, negative = f"minus:{numbers.index(number)}", f"-{number.value}"
    if play.setting.answers.get(question) == negative:
        return negative
    play.doubt(Doubt("minus", negative, number.value, question, (Choice(negative, negative),)))
    return number.value


def _places_for_scores(play: ToldPlay) -> None:
    """In "1. Ann 2. Bo 3. Cy" the highest number has not won."""
    scores = [value_of(seat.score) for seat in play.seats if seat.score and not play.keeps_seats]
    ranks = list(range(1, len(play.seats) + 1))
    has_points = play.game.scoring in ("highest", "lowest")
    is_a_duel = len(ranks) == 2 and play.game.scoring != "places"  # which may end 2-1
    if len(ranks) < 2 or (scores if is_a_duel else sorted(scores)) != ranks:
        return
    answer = play.setting.answers.get(NUMBERS, AS_SCORES if has_points else AS_PLACES)
    if play.game.scoring != "places":
        other = Choice(AS_PLACES if has_points else AS_SCORES)
        play.doubt(Doubt("places", taken_as=answer, question=NUMBERS, choices=(other,)))
    if answer == AS_PLACES:
        for seat, place in zip(play.seats, scores, strict=True):
            seat.score, seat.place = None, int(place)


def write_places(play: ToldPlay) -> None:
    owners = owners_of(play.parts, Kind.PLACE)
    for place in play.parts.of(Kind.PLACE):
        seats = play.with_team_mates(play.seats_of([owners[place]])) if place in owners else []
        if not seats or play.game.cooperative:
            play.unread.append(place)
        else:
            for seat in seats:
                seat.place = int(place.value)
