"""Printed values that the table has read out, kept so that nobody keys them in twice."""

from typing import Any

from msgspec.structs import replace

from games.engines.artifact.moves import MOST_INCOME_TOKENS, ArtifactOptions, Token
from games.engines.artifact.state import State
from games.engines.contract import plain
from games.engines.seating import put

TOKENS_KEPT_A_PILE = 6
"""Two rows of shortcuts. The oldest gives way, which is how a mistyped one is forgotten."""


def with_income(state: State, basic: int) -> ArtifactOptions:
    if state.has_gaps:  # we cannot tell which space the number is printed on
        return state.options
    gone, known = state.gone("income-track"), state.options.known_incomes
    known += (None,) * (gone + 1 - len(known))
    return replace(state.options, known_incomes=put(known, gone, basic))


def with_token(options: ArtifactOptions, token: Token) -> ArtifactOptions:
    same = [each for each in options.known_tokens if each.pile == token.pile and each != token]
    rest = [each for each in options.known_tokens if each.pile != token.pile]
    return replace(options, known_tokens=(*rest, *[*same, token][-TOKENS_KEPT_A_PILE:]))


def learned(state: State) -> dict[str, Any]:
    options = state.options
    is_counted = not state.has_gaps and (options.income_tokens or 0) <= MOST_INCOME_TOKENS
    values = {
        "starting_money": options.starting_money,
        "income_tokens": options.income_tokens if is_counted else None,
        "known_incomes": options.known_incomes or None,
        "known_tokens": options.known_tokens or None,
    }
    return {name: plain(value) for name, value in values.items() if value is not None}
