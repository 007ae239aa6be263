"""A group with every kind of play that a figure and its list could disagree about."""

import datetime as dt

from games.models import Game
from ledger.curation.merging import merge_games
from ledger.people import players
from ledger.plays.corrections import Change
from tests.scribe import seats

LATE = dt.time(0, 40)


def in_teams(winners, losers):
    sides = {name: {"team": 1, "won": True} for name in winners}
    return seats(**sides, **{name: {"team": 2} for name in losers})


def furnish(scribe, owner, league):
    """Returns the busiest night, on which every awkward kind of play was played."""
    old, new = (Game.objects.create(name=name) for name in ("Old Go", "Go"))
    _last_year(scribe)
    night = _the_long_night(scribe)
    _the_other_nights(scribe)
    players.merge(scribe.player("Annie"), scribe.player("Ann"))
    merge_games(old, new, owner.pk)
    players.claim(scribe.group.membership_set.get(), scribe.player("Ann"))
    _leagues(scribe, league)
    scribe.overview()
    return night


def _last_year(scribe):
    crowd = [*seats(Ann=1, Bo=2), *[{"kind": "stranger", "score": "0"}] * 8]
    for _ in range(4):
        scribe.log("Dusty", crowd, day="2023-03-07", place="Home")
    scribe.log("Dusty", seats(Ann=1, Bo=2), day="2023-03-07", no_win_stats=True)
    scribe.log("Dusty", seats(Ann=1, Bo=2), day="2023-03-07", excluded=True)
    scribe.log("Catan", seats(Ann=9, Cy=2), day="2023-12-31", place="Home")
    scribe.log("Catan", seats(Bo=9, Cy=2), day="2024-01-01", time=LATE, place="Home")
    scribe.log("Catan", seats(Ann=9, Bo=2, Cy=1), day=None)
    scribe.log("Old Go", seats(Annie=1, Bo=2), day=None, place="Pub")


def _the_long_night(scribe):
    def log(game, table, **entry):
        return scribe.log(game, table, **{"day": "2024-02-06", "place": "Home"} | entry)

    first = log("Catan", seats(Ann=5, Bo=9, Cy=7), minutes=90, expansions=["Seafarers"])
    log("Catan", seats(Ann=5, Bo=9, Cy=7), minutes=300, excluded=True)
    scribe.record(log("Catan", seats(Ann=5, Bo=9, Cy=7), minutes=45), Change("void"))
    log("Catan", seats(Ann=None, Bo=None, Cy=None), finished=False)
    log("Catan", seats(Ann=5, Bo=9, Cy=7), ending="unfinished")
    log("Catan", seats(Ann=5, Bo=9, Cy=7), no_win_stats=True, minutes=60)
    log("Catan", seats(Ann=None, Bo=None, Cy=None))
    log("Catan", seats(Ann=4, Bo=4), ending="drawn", minutes=30)
    log("Catan", seats(Ann=8, Bo=8, Cy=3), tags=["Rematch"])
    log("Catan", [*seats(Annie=2, Bo=3), {"kind": "stranger", "score": "9"}])
    traders = seats(Ann={"score": "4", "roles": ["Trader"]}, Bo={"score": "6", "roles": ["Trader"]})
    log("Catan", traders, variants=["Islands"])
    log("Catan", traders, variants=["Islands", "Harbours"], no_win_stats=True)
    log("Catan", traders, variants=["Islands"], excluded=True)
    medic = seats(Cy={"won": True, "roles": ["Medic"]}, Di=True)
    log("Pandemic", medic, cooperative=True, variants=["Heroic"])
    log("Pandemic", medic[:1], cooperative=True, variants=["Heroic"])
    log("Seafarers", seats(Ann=1, Di=2))
    log("Go", seats(Cy=True))
    log("Go", [])
    log("Pandemic", seats(Cy=True, Di=True), cooperative=True)
    log("Catan", seats(Ann=1, Bo=9, Cy=7), day="2024-02-07", time=LATE, tags=["Rematch"])
    return first.night


def _the_other_nights(scribe):
    for number, day in enumerate(["2024-02-07", "2024-02-20", "2024-03-05"]):
        here = {"day": day, "place": "Pub", "tags": ["Rematch"] * (number % 2)}
        scribe.log("Tichu", in_teams(["Ann", "Cy"], ["Bo", "Di"]), **here)
        scribe.log("Old Go" if number else "Go", seats(Ann=1, Bo=2), **here)
        scribe.log("Pandemic", seats(Ann=True, Bo=True, Di=True), cooperative=True, **here)
    scribe.log("Tichu", in_teams(["Ann", "Bo"], ["Cy", "Di"]), **here)
    scribe.log("Tichu", in_teams(["Ann", "Cy"], ["Bo", "Di"]), no_win_stats=True, **here)
    scribe.log("Pandemic", seats(Bo=False, Di=False), cooperative=True, ending="decided", **here)
    scribe.log("Pandemic", seats(Bo=1, Di=2), cooperative=False, **here)
    scribe.log("Go", seats(Ann=1, Bo=2), no_win_stats=True, **here)
    tables = (seats(Cy=won, Di=won) for won in (False, True))
    saga = [scribe.log("Saga", table, cooperative=True, **here) for table in tables]
    scribe.campaign_of(saga)
    scribe.log("Saga", seats(Bo=1, Di=2), cooperative=False, **here)


def _leagues(scribe, league):
    skipped = scribe.group.night_set.get(day="2024-02-20").uuid
    games = [league.game(name) for name in ("Catan", "Old Go", "Pandemic")]
    league.season(until="2024-06-30", games=games, skipped_nights=[skipped])
    league.challenge(2, 3, until="2024-12-31")
    league.challenge(2, 4, listed=["Catan", "Go", "Seafarers"], player=scribe.player("Ann").uuid)
