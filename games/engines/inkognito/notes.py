"""Reading one seat's notes: which questions they answer, and which cards came too often."""

from collections.abc import Iterable

from games.engines.inkognito.cards import Secrets, Shape, one_card_short, shape_of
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


def beside_a_letter(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """The rest of any of these answers, if the mission letter is one of its cards."""
    return tuple(dict.fromkeys(rest for shape in shapes for rest in one_card_short(shape)))


def has_right_cards(state: State, move: Shown) -> bool:
    allowed = shapes_allowed(state.options, move.seat == state.ambassador, move.occasion)
    shape = shape_of(move.cards)
    if move.letter:
        return move.occasion != "penalty" and shape in beside_a_letter(allowed)
    if shape in allowed:
        return True
    # The letter may get a note of its own, among the giver's real cards.
    return any(_answers(move, met, with_letter=True) for met in pair_up(state, move.seat)[1])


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
    sheet, paired = state.sheets[seat], {}

    def pair(position: int, answer: Shown, with_letter: bool) -> None:
        note = sheet.notes[position]
        fit = [n for n, met in waiting.items() if _answers(answer, met, with_letter)]
        earlier = [n for n in fit if n < note.meetings_before]
        if found := earlier[-1:] or [n for n in fit if waiting[n].round == note.round]:
            paired[position] = waiting.pop(found[0])

    answers = {n: note.move for n, note in enumerate(sheet.notes) if isinstance(note.move, Shown)}
    for position, answer in answers.items():
        pair(position, answer, with_letter=answer.letter is not None)
    # What is left may be a card short because the letter has a note of its own.
    for position, answer in answers.items():
        if waiting and position not in paired and answer.by in sheet.letters:
            pair(position, answer, with_letter=True)
    return paired, list(waiting.values())


def _answers(move: Shown, met: Meeting, with_letter: bool) -> bool:
    if (move.by, move.occasion) != (met.whom, occasion_for(move.seat, met)):
        return False
    return shape_of(move.cards) in (one_card_short(met.shape) if with_letter else (met.shape,))


def repeats(state: State, seat: int) -> set[int]:
    """The positions of the answers that their giver had shown to this seat too often before."""
    return set(penalties(state, seat))


def penalties(state: State, seat: int) -> dict[int, int]:
    """How many cards each such answer costs, by its position."""
    paired, owed = pair_up(state, seat)[0], {}
    seen: list[Shown] = []
    for position, note in enumerate(state.sheets[seat].notes):
        move = note.move
        if not isinstance(move, Shown) or move.occasion == "overheard":
            continue
        if move.occasion == "answer":
            met = paired.get(position)
            is_pair = met.through_ambassador if met else len(move.all_cards) < 3
            before = [earlier for earlier in seen if earlier.by == move.by]
            if count := _penalty(state.options, move, before, is_pair):
                owed[position] = count
        seen.append(move)
    return owed


def _penalty(options: InkognitoOptions, answer: Shown, before: list[Shown], is_pair: bool) -> int:
    cards = set(answer.all_cards)
    showing = 1 + sum(each.occasion == "answer" and set(each.all_cards) == cards for each in before)
    if showing >= 3:
        return 1
    if not options.punish_second_showing:
        return 0
    if is_pair:
        return 1 if any(cards <= set(each.all_cards) for each in before) else 0
    return 2 if showing == 2 else 0


def penalty_owed(state: State, seat: int) -> tuple[int, int] | None:
    """Who owes this seat a penalty, and of how many cards, if its last note caught them."""
    notes = state.sheets[seat].notes
    count = penalties(state, seat).get(len(notes) - 1)
    return (notes[-1].move.by, count) if count else None


def holds_no_true_card(move: Shown, giver: Secrets | None) -> bool:
    return giver is not None and not {giver.identity, giver.build} & set(move.cards)
