"""Read the figures that a link stands for, and count each again from a list of plays.

The counts use only what the list shows of each play, and nothing of the statistics.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

SENTENCES = {
    "rivalry": r"The great rivalry: (?P<who>\w+) against (?P<rival>\w+) stands at "
    r"(?P<above>\d+) to (?P<below>\d+)",
    "most tables": r"have shared the most tables: (?P<plays>\d+)",
    "record": r"(Best results|Really good|Least joy) at .*: (?P<wins>\d+) of (?P<plays>\d+) won",
    "more than luck": r"(?P<who>\w+) wins it more than .*: (?P<wins>\d+) of (?P<plays>\d+) won",
    "nemesis": r"Nemesis: (?P<rival>\w+), .* (?P<below>\d+) of (?P<plays>\d+) times",
    "teammate": r"As a team, (?P<wins>\d+) of (?P<plays>\d+) won",
    "crew": r"with (?P<wins>\d+) of (?P<plays>\d+) cooperative plays won together",
    "beaten": r"You have beaten the game (?P<wins>\d+) of (?P<plays>\d+) times",
    "scenarios": r"You have won (?P<wins>\d+) of (?P<plays>\d+) attempts",
    "year's wins": r"(?P<who>\w+) won (?P<wins>\d+) of (?P<plays>\d+) competitive",
    "most wins": r"The most wins came at .*: (?P<wins>\d+) out of (?P<plays>\d+)",
    "company": r"Most often at the same table: .*, for (?P<plays>\d+) plays",
    "year's nemesis": r"The nemesis: (?P<rival>\w+) .*, (?P<below>\d+) to (?P<above>\d+)",
    "busiest night": r"The busiest night was .*, with (?P<plays>\d+) plays",
    "cooperation": r"Cooperative plays: (?P<wins>\d+) won out of (?P<plays>\d+)",
    "league night": r"\d{4} \w+ · (?P<plays>\d+) plays?$",
}
LABELS = {
    "play": "plays",
    "play together": "plays",
    "night": "nights",
    "game": "games",
    "player": "players",
    "H-index": "h_index",
    "hour timed": "hours",
}
COLUMNS = {
    "Plays": "plays",
    "Wins": "wins",
    "Won": "wins",
    "Above": "above",
    "Below": "below",
    "Least": "least",
    "Most": "most",
}


@dataclass
class Figure:
    kind: str
    """Empty for a link with a number that nothing here can read."""
    said: dict = field(default_factory=dict)
    who: str = ""
    rival: str = ""


def figure_of(link, names):
    """None for a link that promises no number. `names` are the players'."""
    if row := link.within("tr"):
        return _in_a_table(link, row, names)
    if value := link.first("b"):
        label = re.sub(r"s\b| ›", "", str(link).removeprefix(str(value))).strip()
        if label not in LABELS:
            return Figure("")
        return Figure(f"tile: {label}", {LABELS[label]: int(str(value).split("/")[0])})
    for kind, pattern in SENTENCES.items():
        if found := re.search(pattern, str(link)):
            words = found.groupdict()
            people = {each: words.pop(each, "") for each in ("who", "rival")}
            return Figure(kind, {name: int(n) for name, n in words.items()}, **people)
    if (line := link.within("li")) and (cell := line.first("b")):
        return Figure(f"list: {_title(link)}", {"plays": int(str(cell).split("/")[0])})
    return Figure("") if re.search(r"\d", str(link)) else None


def _title(link):
    return str(link.within("section").first("h2"))


def _in_a_table(link, row, names):
    header = [str(each) for each in row.within("table").first("thead").all("th")][1:]
    cells = dict(zip(header, map(str, row.all("td")), strict=True))
    people = [name for name in re.findall(r"\w+", str(link)) if name in names]
    if "row=" in link.attributes["href"]:
        return Figure("answer", {"plays": int(cells.get("Plays") or cells["Value"])})
    if header[0] in names:
        people, cells = header, dict(zip(("Above", "Below"), cells.values(), strict=True))
    elif "Above" in cells and len(people) == 1:
        people = ["", *people]
    said = {}
    for column, text in cells.items():
        if column in COLUMNS and "/" in text:
            wins, plays = map(int, text.split("/"))
            # Where the row has a count of all its plays, that is the one that its list has.
            said |= {} if "Plays" in cells else {"wins": wins, "plays": plays}
        elif column in COLUMNS and text != "–" and " of " not in text:  # which counts seats
            said[COLUMNS[column]] = int(text)
    if "Nights" in cells and "Plays" in cells:
        said["nights"] = int(cells["Nights"])
    if "above" in said:
        said["plays"] = said["above"] + said["below"]
    return Figure(f"table: {_title(link)}", said, *people)


def counted_again(figure, plays, whose):
    """`whose` is the player that the page is about, if any."""
    who = figure.who or whose

    def finish(play, name):
        seat = next((seat for seat in play.seats if seat.occupant.name == name), None)
        return (not seat.won, seat.place or 0) if seat else (True, 0)

    def has_won(play):
        return not finish(play, who)[0] if who else bool(play.winners)

    games = sorted(Counter(play.game for play in plays).values(), reverse=True)
    minutes = [play.minutes or 0 for play in plays]
    counts = {
        "plays": len(plays),
        "wins": sum(map(has_won, plays)),
        "above": sum(finish(play, who) < finish(play, figure.rival) for play in plays),
        "below": sum(finish(play, who) > finish(play, figure.rival) for play in plays),
        "nights": len({play.night for play in plays} - {None}),
        "games": len(games),
        "players": len({seat.occupant.player for play in plays for seat in play.seats} - {None}),
        "h_index": sum(count >= rank for rank, count in enumerate(games, start=1)),
        "hours": round(sum(minutes) / 60),
        "least": min(minutes, default=None),
        "most": max(minutes, default=None),
    }
    return {name: counts[name] for name in figure.said}
