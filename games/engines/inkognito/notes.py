"""Reading one seat's notes: which questions they answer, and which cards came too often."""

from collections import Counter, defaultdict

from games.engines.inkognito.cards import Secrets, Shape, shape_of
from games.engines.inkognito.moves import InkognitoOptions, Occasion, Shown
from games.engines.inkognito.state import Meeting, State

THREE_CARDS: tuple[Shape, ...] = ((2, 1), (1, 2))
TWO_OF_A_KIND: tuple[Shape, ...] = ((2, 0), (0, 2))
ONE_CARD: tuple[Shape, ...] = ((1, 0), (0, 1))
TWO_CARDS: tuple[Shape, ...] = (*TWO_OF_A_KIND, (1, 1))


def shapes_allowed(
    options: InkognitoOptions, is_ambassador: bool, occasion: Occasion
) -> tuple[Shape, ...]:
    if occasion == "penalty":
        return ONE_CARD + TWO_CARDS if options.punish_second_showing else ONE_CARD
    if occasion == "overheard" or is_ambassador:
        return TWO_OF_A_KIND
    return THREE_CARDS + TWO_OF_A_KIND


def occasion_for(seat: int, meeting: Meeting) -> Occasion:
    return "answer" if meeting.seat == seat else "overheard"


def pair_up(state: State, seat: int) -> tuple[dict[int, Meeting], list[Meeting]]:
    """The meeting behind each note, by the note's position; and the meetings with no note yet.

    A note goes with the latest question that it fits. If it was quicker than the table's log,
    it goes with the next one of that round.
    """
    waiting = {
        number: met
        for number, met in enumerate(state.meetings)
        if met.whom != state.ambassador
        and (met.seat == seat or (met.through_ambassador and seat == state.ambassador))
    }
    expected = defaultdict(list)
    for number, met in waiting.items():
        expected[met.whom, met.shape, occasion_for(seat, met)].append(number)
    paired = {}
    for position, note in enumerate(state.sheets[seat].notes):
        if not isinstance(note.move, Shown):
            continue
        wanted = note.move.by, shape_of(note.move.cards), note.move.occasion
        fit = [n for n in expected[wanted] if n in waiting]
        earlier = [n for n in fit if n < note.meetings_before]
        if found := earlier[-1:] or [n for n in fit if waiting[n].round == note.round]:
            paired[position] = waiting.pop(found[0])
    return paired, list(waiting.values())


def repeats(state: State, seat: int) -> set[int]:
    """The positions of the answers that their giver had shown to this seat too often before."""
    allowed = 1 if state.options.punish_second_showing else 2
    seen: Counter[tuple[int, frozenset[str]]] = Counter()
    caught = set()
    for position, note in enumerate(state.sheets[seat].notes):
        if isinstance(note.move, Shown) and note.move.occasion == "answer":
            key = note.move.by, frozenset(note.move.cards)
            seen[key] += 1
            if seen[key] > allowed:
                caught.add(position)
    return caught


def penalty_owed(state: State, seat: int) -> tuple[int, int] | None:
    """Who owes this seat a penalty, and of how many cards, if its last note caught them."""
    notes = state.sheets[seat].notes
    if len(notes) - 1 not in repeats(state, seat):
        return None
    last = notes[-1].move
    return last.by, max(1, len(last.cards) - 1) if state.options.punish_second_showing else 1


def holds_no_true_card(move: Shown, giver: Secrets | None) -> bool:
    return giver is not None and not {giver.identity, giver.build} & set(move.cards)
