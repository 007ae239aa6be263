"""The table's pad: two taps for a question, and one to end a turn."""

from games.engines.inkognito.buttons import ask_card, ask_seat, ask_secrets, card_choice
from games.engines.inkognito.cards import BALLS, BUILDS, TOPICS
from games.engines.inkognito.judging import settled_cards, unsettled
from games.engines.inkognito.moves import SPACES
from games.engines.inkognito.rules import may_ask, turned_up_by_others
from games.engines.inkognito.state import State
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice
from games.engines.seating import others

ABOUT = Question(
    say("ask.about"), tuple(Choice(say("term", term=topic), {"about": topic}) for topic in TOPICS)
)


def prompt(state: State) -> Question:
    if not state.is_revealed:
        if state.awaits_balls:
            return _shake(state.turn)
        choices = (*_turn(state, state.turn, strictly=True), _announce(state))
        return Question(say("ask.turn", seat=state.turn), choices, columns=3)
    if missing := unsettled(state):
        taken = {card for held in settled_cards(state).values() for card in held.cards}
        return ask_secrets("turn-up", missing[0], taken)
    return _yes_or_no(say("ask.writing"), "right", type="check-writing")


def loose_prompt(state: State) -> Question:
    if state.is_revealed:
        whose = (
            seat_choice(seat, {}, ask_secrets("turn-up", seat, turned_up_by_others(state, seat)))
            for seat in state.agents
        )
        return Question(say("ask.whose-cards"), tuple(whose))

    def anything(seat: int) -> Question:
        choices = _turn(state, seat, strictly=False)
        if state.options.log_balls:
            choices.append(Choice(say("choice.shake"), then=(_shake(seat),)))
        return Question(say("ask.turn", seat=seat), tuple(choices), columns=3)

    who = (seat_choice(seat, {}, anything(seat)) for seat in state.order)
    return Question(say("ask.who"), (*who, _announce(state)))


def repairs(state: State) -> tuple[Choice, ...]:
    announcers = state.agents if state.announcer is None else (state.announcer,)
    verdict = [
        ask_seat(say("ask.announcer"), "seat", announcers),
        _yes_or_no(say("ask.accomplished"), "accomplished"),
    ]
    if state.ambassador is not None:
        verdict.append(_yes_or_no(say("ask.writing"), "ambassador_right"))
    adjust = Choice(say("choice.adjust"), {"type": "adjust"}, tuple(verdict))
    if state.is_revealed:
        return (adjust,)
    choices = [resume_choice(state.order), adjust]
    if state.ambassador is not None:
        who = ask_seat(say("ask.ambassador"), "seat", state.agents)
        choices.append(Choice(say("choice.ambassador"), {"type": "plays-ambassador"}, (who,)))
    return tuple(choices)


def _turn(state: State, seat: int, strictly: bool) -> list[Choice]:
    def askable(through: bool) -> list[int]:
        rest = others(state.agents, seat)
        return [whom for whom in rest if not strictly or may_ask(state, whom, through)]

    ask = {"type": "ask", "seat": seat}
    choices = [seat_choice(whom, ask | {"whom": whom}, ABOUT) for whom in askable(False)]
    if seat != state.ambassador and askable(True):
        whom = ask_seat(say("ask.whom", seat=seat), "whom", askable(True))
        choices.append(card_choice("ambassador", ask | {"through_ambassador": True}, whom, ABOUT))
    return [*choices, Choice(say("choice.end-turn"), {"type": "end-turn", "seat": seat})]


def _shake(seat: int) -> Question:
    def ball(text: Message, sets: dict[str, object], *then: Question) -> Question:
        choices = (
            Choice(say("term", term=b), sets | {"balls": [b]}, then, {"ball": b}) for b in BALLS
        )
        return Question(text, tuple(choices), columns=5)

    rest = ball(say("ask.second-ball"), {}), ball(say("ask.third-ball"), {})
    return ball(say("ask.first-ball", seat=seat), {"type": "shake", "seat": seat}, *rest)


def _announce(state: State) -> Choice:
    numbers = (Choice(say("number", number=n), {"space": n}) for n in SPACES)
    space = Question(say("ask.space"), tuple(numbers), columns=4)
    places = (
        Choice(say("choice.space"), {"on": "space"}, (space,)),
        Choice(say("choice.embassy"), {"on": "embassy"}),
    )
    met = ask_card(say("ask.figure-met"), "on", BUILDS)
    figure = ask_card(say("ask.figure"), "figure", BUILDS)

    def where(owner: int | None) -> Question:
        figures = [seat_choice(s, {"on_owner": s}, met) for s in state.agents if s != owner]
        if owner is not None:
            figures.append(card_choice("ambassador", {"on": "ambassador"}))
        return Question(say("ask.where"), (*figures, *places), columns=3)

    owners = [seat_choice(seat, {"owner": seat}, figure, where(seat)) for seat in state.agents]
    owners.append(card_choice("ambassador", {"figure": "ambassador"}, where(None)))
    then = (
        ask_seat(say("ask.announcer"), "seat", state.agents),
        Question(say("ask.owner"), tuple(owners), columns=3),
    )
    return Choice(say("choice.announce"), {"type": "announce"}, then)


def _yes_or_no(text: Message, field: str, **sets: str) -> Question:
    yes = Choice(say("choice.yes"), {**sets, field: True})
    return Question(text, (yes, Choice(say("choice.no"), {**sets, field: False})))
