"""Which mission two letters give, and whether an announcement meets it."""

from collections.abc import Mapping
from typing import Literal

from games.engines.inkognito.cards import PARTNER, TEAMS, Identity, Letter, Secrets, team_of
from games.engines.inkognito.moves import Announce

Cast = Mapping[int, Secrets]
"""Every agent's cards, by seat."""

Goal = Literal[Identity, "team", "agent", "ambassador", "embassy"] | int
"""`team` is any of the team's eight figures, and `agent` either of its two real ones."""

GOALS: dict[str, tuple[Goal, Goal]] = {
    "onto-fiddlebottom": ("team", "fiddlebottom"),
    "onto-bubble": ("team", "bubble"),
    "onto-zsa-zsa": ("team", "zsa-zsa"),
    "onto-agent-x": ("team", "agent-x"),
    "onto-ambassador": ("team", "ambassador"),
    "zsa-zsa-onto-ambassador": ("zsa-zsa", "ambassador"),
    "fiddlebottom-with-bubble": ("fiddlebottom", "bubble"),
    "zsa-zsa-with-agent-x": ("zsa-zsa", "agent-x"),
    "fiddlebottom-to-5": ("fiddlebottom", 5),
    "fiddlebottom-to-7": ("fiddlebottom", 7),
    "bubble-to-1": ("bubble", 1),
    "zsa-zsa-to-4": ("zsa-zsa", 4),
    "agent-x-to-2": ("agent-x", 2),
    "agent-x-to-6": ("agent-x", 6),
    "ambassador-to-embassy": ("ambassador", "embassy"),
    "ambassador-to-3": ("ambassador", 3),
    "ambassador-to-8": ("ambassador", 8),
    "agent-to-embassy": ("agent", "embassy"),
    "agent-to-3": ("agent", 3),
    "agent-to-8": ("agent", 8),
}
"""For each mission, the two things that must come together."""

BY_LETTERS = {
    "AB": ("onto-agent-x", "onto-ambassador"),
    "AC": ("fiddlebottom-to-5", "onto-bubble"),
    "AD": ("onto-zsa-zsa", "zsa-zsa-onto-ambassador"),
    "BA": ("onto-agent-x", "onto-ambassador"),
    "BC": ("onto-ambassador", "zsa-zsa-with-agent-x"),
    "BD": ("bubble-to-1", "onto-fiddlebottom"),
    "CA": ("fiddlebottom-to-7", "onto-bubble"),
    "CB": ("onto-ambassador", "zsa-zsa-to-4"),
    "CD": ("ambassador-to-embassy", "agent-x-to-2"),
    "DA": ("onto-zsa-zsa", "ambassador-to-3"),
    "DB": ("fiddlebottom-with-bubble", "onto-fiddlebottom"),
    "DC": ("ambassador-to-8", "agent-x-to-6"),
}
"""The mission of each of TEAMS, whose letters are read in that team's order."""

WITH_FIVE = {
    "ambassador-to-embassy": "agent-to-embassy",
    "ambassador-to-3": "agent-to-3",
    "ambassador-to-8": "agent-to-8",
}
"""Where a player moves the Ambassador, an agent goes to the place in his stead."""

ESCAPES: dict[Identity, str] = {
    "fiddlebottom": "fiddlebottom-to-5",
    "bubble": "bubble-to-1",
    "zsa-zsa": "zsa-zsa-to-4",
    "agent-x": "agent-x-to-6",
}


def shared_mission(own: Secrets, partners_letter: Letter, players: int = 4) -> str:
    team = team_of(own.identity)
    letters = own.letter + partners_letter
    mission = BY_LETTERS[letters if own.identity == TEAMS[team][0] else letters[::-1]][team]
    return WITH_FIVE.get(mission, mission) if players == 5 else mission


def mission_of(cast: Cast, seat: int, players: int = 4) -> str:
    own, present = cast[seat], {held.identity: held for held in cast.values()}
    partner = present.get(PARTNER[own.identity])
    if partner is None:
        return ESCAPES[own.identity]
    mission = shared_mission(own, partner.letter, players)
    stand_ins = {f"onto-{PARTNER[i]}": f"onto-{i}" for i in present if PARTNER[i] not in present}
    return stand_ins.get(mission, mission)


def is_accomplished(cast: Cast, said: Announce, players: int = 4) -> bool:
    team = team_of(cast[said.seat].identity)

    def counts_as(thing: str, owner: int | None) -> set[object]:
        if owner is None:
            return {said.space if thing == "space" else thing}
        held = cast[owner]
        is_real, is_ours = thing == held.build, team_of(held.identity) == team
        goals = {held.identity: is_real, "team": is_ours, "agent": is_real and is_ours}
        return {goal for goal, is_met in goals.items() if is_met}

    figure, place = counts_as(said.figure, said.owner), counts_as(said.on, said.on_owner)
    one, other = GOALS[mission_of(cast, said.seat, players)]
    # Two figures share a space whichever of them the table names first.
    return (one in figure and other in place) or (other in figure and one in place)
