"""A club's players and games in plain Python, and a reading written short."""

import datetime as dt

from games.search.matching import spell
from ledger.one_line.line import read_line
from ledger.one_line.setting import Game, Person, Seat, Setting, Title

THURSDAY = dt.date(2026, 3, 12)
NAMES = (
    "Ann, Bo, Cy, Di, Mary Jane, Sam Hill, Sam Young, Christopher, Rose, Jiří Novák, "
    "Petr, Hana, Marek, Lucie, Šárka, Jan, Jana, 小明, 小華, 王大同, 阿三"
)
PEOPLE = {name: Person(name, name) for name in NAMES.split(", ")}
TOGETHER = {"scoring": "no_points", "cooperative": True}
IN_TEAMS = {"scoring": "no_points", "uses_teams": True}
OURS = {
    "Wingspan/Na křídlech/展翅翱翔": {},
    "Azul/花磚物語": {},
    "Splendor/璀璨寶石": {},
    "Pandemic/Pandemie/瘟疫危機": TOGETHER | {"roles": ("Medic", "Scientist")},
    "7 Wonders": {},
    "6 nimmt!/6 bere!": {"scoring": "lowest"},
    "Lost Cities": {},
    "The Quacks of Quedlinburg": {},
    "Ticket to Ride: Europe": {},
    "Railroad Ink: Blue": {},
    "Railroad Ink: Red": {},
    "The Name of the Rose": {},
    "Just One": {"cooperative": True},
    "Burgle Bros.": TOGETHER,
    "Burgle Bros 2: The Casino Capers": TOGETHER,
    "Jenga": {"scoring": "one_loser"},
    "Coup": {"scoring": "no_points"},
    "Magic": {"scoring": "no_points", "roles": ("Krenko, Mob Boss", "Atraxa, Praetors' Voice")},
    "Tichu": {"uses_teams": True},
    "Codenames/Krycí jména": IN_TEAMS | {"sides": ("Red", "Blue")},
    "Avalon/阿瓦隆": IN_TEAMS
    | {
        "sides": ("Good", "Evil"),
        "roles": ("Merlin", "Assassin"),
        "side_of_role": {"Merlin": "Good", "Assassin": "Evil"},
    },
}
LIBRARY = {
    "Lost Ruins of Arnak": {},
    "7 Wonders Duel": {},
    "Ticket to Ride": {},
    "Pandemic: The Cure": TOGETHER,
    "Bohnanza": {},
    "Carcassonne": {},
    "1830": {},
    "Lost": {},
}
GAMES = [
    Game(names.split("/")[0], names.split("/")[0], **facts)
    for names, facts in (OURS | LIBRARY).items()
]
TITLES = [
    Title(key, spell(name), names in OURS)
    for key, names in enumerate(OURS | LIBRARY)
    for name in names.split("/")
]


class Games:
    def of_the_group(self):
        return [title for title in TITLES if title.in_group]

    def in_the_library(self, exactly, roughly):
        return [title for title in TITLES if not title.in_group]

    def describe(self, games):
        return {key: GAMES[key] for key in games}


def read(line, seated=(), speaker="Di", **more):
    seats = [Seat(f"seat:{n}", name, name) for n, name in enumerate(seated)]
    people = list(PEOPLE.values())
    return read_line(
        line, Setting(people, Games(), THURSDAY, PEOPLE.get(speaker), seats=seats, **more)
    )


def in_short(play):
    """`*` won, `-` lost, `#` place, `/` team, `+` new, `?` a guest; then the doubts after `!`."""

    def seat(each):
        name = "?" if each.kind == "stranger" else each.name + "+" * (not each.player)
        name += {True: "*", False: "-", None: ""}[each.won] + (f"/{each.team}" if each.team else "")
        return " ".join(
            filter(None, [name, each.score, each.place and f"#{each.place}", *each.roles])
        )

    game = play.game.name + "+" * bool(play.game.name and not play.game.id)
    more = [
        *(f"run by {each.name}" for each in play.run_by),
        play.ending,
        play.day,
        play.minutes and f"{play.minutes} min",
    ]
    text = "; ".join(
        [f"{game}: {', '.join(map(seat, play.seats))}".strip(), *map(str, filter(None, more))]
    )
    return " ! ".join([text, *(doubt.about for doubt in play.doubts)])
