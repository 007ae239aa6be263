"""Who asks well, who gives little away, and which agents and missions win."""

from collections.abc import Iterator, Sequence

from games.engines.contract import Step, Winners
from games.engines.inkognito.cards import shape_of
from games.engines.inkognito.judging import announced_rightly, settled_cards, whole_cast
from games.engines.inkognito.missions import mission_of
from games.engines.inkognito.moves import InkognitoMove, Shown
from games.engines.inkognito.notebook import notebook, partner_places
from games.engines.inkognito.notes import holds_no_true_card, pair_up
from games.engines.inkognito.state import Meeting, State
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

INSIGHTS = (
    Insight(
        "partner-turn",
        _("The turn when the partner could be known"),
        _("The player’s own turn by which their notes left only one partner. Lower is quicker."),
        "average",
    ),
    Insight(
        "partner-found",
        _("How often the partner could be known"),
        _("Plays in which a player’s notes came to leave only one partner."),
        "rate",
    ),
    Insight(
        "bits-gained",
        _("Bits gained by a question"),
        _("One bit halves the deals that still fit. An agent needs just over five in all."),
        "average",
        columns="label",
    ),
    Insight(
        "bits-given",
        _("Bits given away by an answer"),
        _("What the asker learned from each of a player’s answers. Lower is craftier."),
        "average",
    ),
    Insight(
        "false-answers",
        _("Answers with no true card"),
        _("Of the answers that others noted from each player. It may be the note that is wrong."),
        "rate",
    ),
    Insight(
        "wrong-announcements",
        _("Wrong announcements"),
        _("How often a player’s “mission accomplished” was not."),
        "rate",
    ),
    Insight(
        "identity-wins",
        _("Wins by identity"),
        _("How often whoever played each part won."),
        "rate",
        rows="label",
    ),
    Insight(
        "mission-wins",
        _("Wins by mission"),
        _("How often a team with each mission won."),
        "rate",
        rows="label",
    ),
)


def facts(steps: Sequence[Step[State, InkognitoMove]], winners: Winners) -> Iterator[Fact]:
    # A play that is neither revealed nor decided may go on, and figures would give it away.
    if not steps or (winners is None and not steps[-1].after.is_revealed):
        return
    state = steps[-1].after
    for seat in state.order:
        yield from _answers(state, seat)
        yield from _partner(state, seat)
    if (right := announced_rightly(state)) is not None:
        yield Fact("wrong-announcements", state.announcer, not right)
    if winners is not None:
        yield from _wins(state, winners)


def _answers(state: State, seat: int) -> Iterator[Fact]:
    book, cast, paired = notebook(state, seat), settled_cards(state), pair_up(state, seat)[0]
    for position, note in enumerate(state.sheets[seat].notes):
        move = note.move
        if not isinstance(move, Shown) or move.occasion == "overheard":
            continue
        if move.by in cast:
            yield Fact("false-answers", move.by, holds_no_true_card(move, cast[move.by]))
        if move.occasion == "answer":
            bits = book.bits_from(position)
            if label := _question(move, paired.get(position)):
                yield Fact("bits-gained", seat, bits, label=label)
            yield Fact("bits-given", move.by, bits)


def _question(answer: Shown, met: Meeting | None) -> str | None:
    """None where the mission letter hides which topic it was, and the table did not log it."""
    if met:
        return "ambassador" if met.through_ambassador else met.about
    if len(answer.all_cards) < 3:
        return "ambassador"
    identities, builds = shape_of(answer.cards)
    return None if identities == builds else "identity" if identities > builds else "build"


def _partner(state: State, seat: int) -> Iterator[Fact]:
    own, notes = state.secrets(seat), state.sheets[seat].notes
    if own is None or not notes:
        return
    after_each = enumerate(notebook(state, seat).trail[1:])
    found = next((n for n, deals in after_each if len(partner_places(deals, own)) == 1), None)
    yield Fact("partner-found", seat, found is not None)
    if found is not None:
        yield Fact("partner-turn", seat, pair_up(state, seat)[0].get(found, notes[found]).round)


def _wins(state: State, winners: frozenset[int]) -> Iterator[Fact]:
    for seat, held in settled_cards(state).items():
        yield Fact("identity-wins", seat, seat in winners, label=held.identity)
    if state.ambassador is not None:
        won = state.ambassador in winners
        yield Fact("identity-wins", state.ambassador, won, label="ambassador")
    if cast := whole_cast(state):
        # Partners share one mission, which counts once.
        tried = {(mission_of(cast, s, len(state.order)), s in winners) for s in cast}
        for mission, won in sorted(tried):
            yield Fact("mission-wins", None, won, label=mission)
