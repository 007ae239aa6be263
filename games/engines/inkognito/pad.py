"""The table's pad: two taps for a question, and one to end a turn."""

from functools import cache, lru_cache

from msgspec.structs import replace

from games.engines.inkognito.buttons import ask_card, ask_seat, ask_secrets, card_choice
from games.engines.inkognito.cards import BALLS, BUILDS, TOPICS
from games.engines.inkognito.judging import settled_cards, unsettled
from games.engines.inkognito.moves import SPACES
from games.engines.inkognito.rules import may_ask, turned_up_by_others
from games.engines.inkognito.state import State
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice
from games.engines.seating import others

Seats = tuple[int, ...]

OPENS_SECRETS = say("warn.opens-secrets")
ABOUT = Question(
    say("ask.about"), tuple(Choice(say("term", term=topic), {"about": topic}) for topic in TOPICS)
)


def prompt(state: State) -> Question:
    if not state.is_revealed:
        return _shake(state.turn) if state.awaits_balls else _meetings(state)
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
    return _anything(state.order, state.agents, state.options.log_balls)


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
    choices = [resume_choice(state.order), replace(adjust, warning=OPENS_SECRETS)]
    if state.ambassador is not None:
        who = ask_seat(say("ask.ambassador"), "seat", state.agents)
        choices.append(Choice(say("choice.ambassador"), {"type": "plays-ambassador"}, (who,)))
    return tuple(choices)


def _meetings(state: State) -> Question:
    seat, rest = state.turn, others(state.agents, state.turn)
    directly = tuple(whom for whom in rest if may_ask(state, whom, False))
    through = tuple(w for w in rest if seat != state.ambassador and may_ask(state, w, True))
    choices = (*_turn(seat, directly, through), _announce(state.agents))
    return Question(say("ask.turn", seat=seat), choices, columns=3)


@lru_cache(maxsize=64)
def _anything(order: Seats, agents: Seats, log_balls: bool) -> Question:
    def by(seat: int) -> Question:
        rest = others(agents, seat)
        choices = _turn(seat, rest, rest if seat in agents else ())
        if log_balls:
            choices += (Choice(say("choice.shake"), then=(_shake(seat),)),)
        return Question(say("ask.turn", seat=seat), choices, columns=3)

    who = (seat_choice(seat, {}, by(seat)) for seat in order)
    return Question(say("ask.who"), (*who, _announce(agents)))


@cache
def _turn(seat: int, directly: Seats, through_ambassador: Seats) -> tuple[Choice, ...]:
    ask = {"type": "ask", "seat": seat}
    choices = [seat_choice(whom, ask | {"whom": whom}, ABOUT) for whom in directly]
    if through_ambassador:
        whom = ask_seat(say("ask.whom", seat=seat), "whom", through_ambassador)
        choices.append(card_choice("ambassador", ask | {"through_ambassador": True}, whom, ABOUT))
    return (*choices, Choice(say("choice.end-turn"), {"type": "end-turn", "seat": seat}))


@cache
def _shake(seat: int) -> Question:
    def ball(text: Message, sets: dict[str, object], *then: Question) -> Question:
        choices = (
            Choice(say("term", term=b), sets | {"balls": [b]}, then, {"ball": b}) for b in BALLS
        )
        return Question(text, tuple(choices), columns=5)

    rest = ball(say("ask.second-ball"), {}), ball(say("ask.third-ball"), {})
    return ball(say("ask.first-ball", seat=seat), {"type": "shake", "seat": seat}, *rest)


@lru_cache(maxsize=64)
def _announce(agents: Seats) -> Choice:
    numbers = (Choice(say("number", number=n), {"space": n}) for n in SPACES)
    space = Question(say("ask.space"), tuple(numbers), columns=4)
    places = (
        Choice(say("choice.space"), {"on": "space"}, (space,)),
        Choice(say("choice.embassy"), {"on": "embassy"}),
    )
    met = ask_card(say("ask.figure-met"), "on", BUILDS)
    figure = ask_card(say("ask.figure"), "figure", BUILDS)

    def where(owner: int | None) -> Question:
        figures = [seat_choice(s, {"on_owner": s}, met) for s in agents if s != owner]
        if owner is not None:
            figures.append(card_choice("ambassador", {"on": "ambassador"}))
        return Question(say("ask.where"), (*figures, *places), columns=3)

    owners = [seat_choice(seat, {"owner": seat}, figure, where(seat)) for seat in agents]
    owners.append(card_choice("ambassador", {"figure": "ambassador"}, where(None)))
    then = (
        ask_seat(say("ask.announcer"), "seat", agents),
        Question(say("ask.owner"), tuple(owners), columns=3),
    )
    sets, picture = {"type": "announce"}, {"announce": True}
    return Choice(say("choice.announce"), sets, then, picture, warning=OPENS_SECRETS)


def _yes_or_no(text: Message, field: str, **sets: str) -> Question:
    yes = Choice(say("choice.yes"), {**sets, field: True})
    return Question(text, (yes, Choice(say("choice.no"), {**sets, field: False})))
