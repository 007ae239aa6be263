"""A host who runs a cup through the API, and a count of its standings by other means."""

from fractions import Fraction
from math import inf

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Max Ned".split()  # noqa: SIM905


def names(people):
    return [each["name"] for each in people]


class Host:
    def __init__(self, api, scribe, **rules):
        self.api, self.scribe = api, scribe
        self.night_id = api.post(f"{scribe.api}nights/", {}, "json").json()["id"]
        self.night = f"{scribe.api}nights/{self.night_id}/"
        self.page = f"{scribe.url}nights/{self.night_id}/cup/"
        self.send("", **{"points": "places"} | rules)

    def tries(self, route, method="post", **body):
        return getattr(self.api, method)(f"{self.night}cup/{route}", body, "json")

    def send(self, route, method="post", **body):
        response = self.tries(route, method, **body)
        assert response.status_code < 300, response.json()
        return response.json()

    @property
    def cup(self):
        return self.api.get(f"{self.night}cup/").json()

    def tries_to_deal(self, size, people=0, **more):
        body = {"round": self.cup["next_round"] or 99, "game_name": "Dominoes", "size": size}
        return self.tries("rounds/", **body | {"names": ", ".join(NAMES[:people])} | more)

    def deal(self, size, people=0, **more):
        """Gives the names at each table."""
        response = self.tries_to_deal(size, people, **more)
        assert response.status_code == 201, response.json()
        return self.seating()

    def seating(self, round=-1):
        return [names(table["players"]) for table in self.cup["rounds"][round]["tables"]]

    def play_of(self, name, round=-1):
        tables = self.cup["rounds"][round]["tables"]
        id = next(table["play"] for table in tables if name in names(table["players"]))
        return self.scribe.group.play_set.get(uuid=id)

    def enter(self, play, scores, **more):
        seats = [
            {"number": seat.number, "score": str(scores.get(seat.occupant.name, ""))}
            for seat in self.scribe.summary(play).seats
        ]
        self.scribe.revise(play, seats=seats, finished=True, **{"scoring": "highest"} | more)

    def finish(self, round=-1, **scores):
        """Unless told otherwise, the earlier in the alphabet scores more."""
        usual = {name: 100 - index**2 // 2 - index for index, name in enumerate(NAMES)}
        for table in self.cup["rounds"][round]["tables"]:
            if table["state"] not in ("voided", "walkover"):
                self.enter(self.scribe.group.play_set.get(uuid=table["play"]), usual | scores)

    def about(self, route, name, **more):
        return self.send(route, player=self.scribe.player(name).uuid, **more)

    def undo(self):
        number = self.cup["rounds"][-1]["night_round"]
        assert self.api.delete(f"{self.night}tables/?round={number}").status_code == 204

    def column(self, field):
        return {row["player"]["name"]: row[field] for row in self.cup["standings"]}

    def order(self):
        return list(self.column("rank"))

    def notices(self):
        return {notice["code"]: notice["text"] for notice in self.cup["notices"]}


def count_by_hand(tables, byes=()):
    """Each name's points, opponents' strength and score, from the rules as the guide gives them.

    A table is ({name: score}, whether the lowest wins), and a bye is (name, its points). A play
    gives 1, and 1 more for each player beaten, and a half for each tie. A score of None is last,
    and someone who never has a score gets minus infinity for it.
    """
    plays, met, margins = {}, {}, {}
    for scores, lowest_wins in tables:
        known = {name: score for name, score in scores.items() if score is not None}
        sign, total = -1 if lowest_wins else 1, sum(known.values())
        filled = dict.fromkeys(scores, -sign * inf) | known
        for name, own in filled.items():
            others = {other: score for other, score in filled.items() if other != name}
            beaten = sum(sign * own > sign * score for score in others.values())
            ties = sum(own == score for score in others.values())
            plays.setdefault(name, []).append(1 + beaten + Fraction(ties, 2))
            met.setdefault(name, []).extend(others)
            if name in known and len(known) > 1:
                margin = sign * (Fraction(own * len(known), total) - 1)
                margins.setdefault(name, []).append(margin)

    def average(values):
        return Fraction(sum(values), len(values)) if values else 0

    return {
        name: (
            sum(plays.get(name, [])) + sum(points for who, points in byes if who == name),
            average([average(plays[other]) for other in met.get(name, [])]),
            average(margins[name]) if name in margins else -inf,
        )
        for name in {*plays, *(name for name, _points in byes)}
    }


def exactly(counted):
    """That count as the API writes it."""
    return {
        name: [None if figure == -inf else str(figure) for figure in figures]
        for name, figures in counted.items()
    }
