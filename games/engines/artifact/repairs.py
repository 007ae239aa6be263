"""The pad for moves against the rules, and for putting the books right."""

from games.engines.artifact import pad, questions
from games.engines.artifact.moves import (
    EARLY_ENDINGS,
    FIGURES,
    HUTS,
    MARKERS,
    MOST_PRINTED,
    MOST_TOTAL,
    PILES,
)
from games.engines.artifact.questions import marker_choice, printed_number, term_choice
from games.engines.artifact.state import FULL_HAND, TOKENS_OF_A_TYPE, State
from games.engines.messages import say
from games.engines.prompts import Amount, Choice, Question, ask_amount, resume_choice, seat_choice


def loose_prompt(state: State) -> Question:
    if state.needs_starting_money:
        return pad.prompt(state)
    if state.options.by_year:
        return _whose_tally(state)
    who, site = questions.who(state), questions.which_site(say("ask.site"))
    others = (marker_choice(each, {"marker": each}) for each in MARKERS)
    marker = Question(say("ask.marker-used"), (Choice(say("choice.usual")), *others), columns=4)
    paid = ask_amount(say("ask.paid"), Amount("paid", 0, MOST_PRINTED), Choice(say("choice.usual")))
    gives = questions.which_marker(say("ask.given"), "gives", MARKERS)

    def move(kind: str, *then: Question) -> Choice:
        return Choice(say(f"choice.{kind}"), {"type": kind}, (who, *then))

    choices = (
        Choice(say("term", term="dig"), {"type": "dig"}, (who, site, marker, paid)),
        move("ship", marker, paid),
        move("buy", printed_number("ask.buy", "money"), marker, paid),
        move("sell", printed_number("ask.sell", "money"), marker, paid),
        move("research", site, marker, paid),
        move("exhibit", questions.which_token(state, PILES), marker, paid),
        move("pass"),
        move("take", questions.which_marker(say("ask.takes"), "marker", MARKERS)),
        move("swap", gives, questions.which_marker(say("ask.takes"), "takes", MARKERS)),
        move("hut", site),
        Choice(say("choice.income"), then=(pad.income(state),)),
        *questions.extras(state),
    )
    return Question(say("ask.repair"), choices, columns=4)


def repairs(state: State) -> tuple[Choice, ...]:
    if state.needs_starting_money:
        return (resume_choice(state.order),)
    endings = tuple(term_choice(each, {"ending": each}) for each in EARLY_ENDINGS)
    why = Question(say("ask.ending"), endings, columns=1)
    corrections = (
        Choice(say("choice.adjust"), {"type": "adjust"}, (_adjust(state),)),
        Choice(say("choice.adjust-board"), {"type": "adjust-board"}, (_adjust_board(state),)),
        Choice(say("choice.final-year"), {"type": "final-year"}, (why,)),
    )
    correct = Choice(say("choice.correct"), then=(Question(say("ask.item"), corrections, 1),))
    if state.options.by_year:
        return (correct,)
    skip = Choice(say("choice.skip-year"), then=(questions.tally(state, state.order[0]),))
    return resume_choice(state.order), skip, correct


def _whose_tally(state: State) -> Question:
    choices = (seat_choice(seat, {}, questions.tally(state, seat)) for seat in state.order)
    return Question(say("ask.whose"), (*choices, *questions.extras(state)))


def _adjust(state: State) -> Question:
    amount = ask_amount(say("ask.adjust-to"), Amount("to", 0, MOST_TOTAL))
    items = [term_choice(each, {"item": each}, amount) for each in FIGURES]
    if not state.options.by_year:
        count = _numbers("ask.adjust-to", range(FULL_HAND + 1))
        items += [marker_choice(each, {"item": each}, count) for each in MARKERS]
        items += [term_choice(each, {"item": each}, amount) for each in HUTS]
    return questions.who(state, Question(say("ask.item"), tuple(items), 4), text="ask.whose")


def _adjust_board(state: State) -> Question:
    of_a_type = _numbers("ask.gone", range(TOKENS_OF_A_TYPE + 1))
    from_track = printed_number("ask.gone", "to")
    piles = (
        term_choice(pile, {"item": pile}, from_track if pile == "income-track" else of_a_type)
        for pile in PILES
    )
    rounds = range(1, state.options.years + 1)
    year = _numbers("ask.year", rounds, shown_plus=state.year - state.round)
    return Question(say("ask.item"), (term_choice("round", {"item": "round"}, year), *piles), 3)


def _numbers(text: str, numbers: range, shown_plus: int = 0) -> Question:
    choices = (Choice(say("number", number=n + shown_plus), {"to": n}) for n in numbers)
    return Question(say(text), tuple(choices), columns=4)
