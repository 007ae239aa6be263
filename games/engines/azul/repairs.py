"""Behind "Something else": a tile or a floor of any round, and ways to set a board right."""

from games.engines.azul import rounds
from games.engines.azul.model import LINES, MOST_POINTS, MOST_ROUNDS, SIDE, State
from games.engines.azul.pad import FLOORS, in_round, on_floor, on_wall
from games.engines.messages import say
from games.engines.prompts import Amount, Choice, Question, ask_amount, seat_choice

ROUNDS_SKIPPED = 4


def loose_prompt(state: State) -> Question:
    """Each spot keeps the round that it is drawn with, and the follow-up replaces that."""
    which, choices = _which_round(state, further=1), []
    for seat in state.order:
        for row in LINES:
            round = rounds.plain_tile_round(state, seat, row)
            for column in LINES:
                more = {"replaces": column} if state.boards[seat].tile_at(row, column) else {}
                choices.append(on_wall("tile", seat, row, column, which, round=round, **more))
        round = rounds.plain_floor_round(state, seat)
        choices += [on_floor(seat, *floor, which, round=round, corrects=True) for floor in FLOORS]
    return Question(say("ask.any-round"), tuple(choices))


def repairs(state: State) -> tuple[Choice, ...]:
    carries_on = _which_round(state, ROUNDS_SKIPPED, "ask.resume-round")
    behind = tuple(seat_choice(seat, {"seat": seat}, carries_on) for seat in state.order)
    scores = tuple(_adjust(state, seat) for seat in state.order)
    offered = [
        Choice(say("choice.resume"), {"type": "resume"}, (Question(say("ask.whose"), behind),)),
        Choice(say("choice.adjust"), {"type": "adjust"}, (Question(say("ask.whose"), scores),)),
    ]
    if state.grey_wall:
        counts = tuple(Choice(say("number", number=n), {"count": n}) for n in range(SIDE + 1))
        how_many = Question(say("ask.colours"), counts, columns=SIDE + 1)
        walls = tuple(seat_choice(seat, {"seat": seat}, how_many) for seat in state.order)
        whose = Question(say("ask.whose"), walls)
        offered.append(Choice(say("choice.count-colours"), {"type": "colours"}, (whose,)))
    return tuple(offered)


def _which_round(state: State, further: int, code: str = "ask.round") -> Question:
    last = min(MOST_ROUNDS, rounds.table_round(state) + further)
    return Question(say(code), tuple(map(in_round, range(1, last + 1))), columns=3)


def _adjust(state: State, seat: int) -> Choice:
    board = state.boards[seat]
    round = max(filter(board.has_finished, range(board.latest + 1)))
    text = say("ask.score" if round else "ask.first-score", seat=seat, round=round)
    score = ask_amount(text, Amount("score", 0, MOST_POINTS))
    return seat_choice(seat, {"seat": seat, "round": round}, score)
