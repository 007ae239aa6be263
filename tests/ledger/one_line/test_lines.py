import random
import re
from pathlib import Path

import pytest

from ledger.one_line.line import tells_of_a_play
from tests.ledger.one_line.club import GAMES, in_short, read

ROWS = Path(__file__).with_name("lines.txt").read_text("utf-8").splitlines()
CASES = [re.fullmatch(r"(?:\[(.*)\] )?(.*) = (.*)", row) for row in ROWS if row[:1] not in "#"]


def test_each_line_of_the_table_is_read_as_it_says():
    expected = {case.group(1, 2): case[3] for case in CASES}
    found = {
        (seated, line): in_short(read(line, seated.split(", ") if seated else ()))
        for seated, line in expected
    }
    assert found == expected


@pytest.mark.parametrize(
    ("line", "choice", "then"),
    [
        ("Azul Sam 30 Bo 41", "Sam Young", "Azul: Sam Young 30, Bo 41"),
        ("Azul Sam 30 Sam 41", "Sam Young", "Azul: Sam Young 30, Sam Hill 41"),
        ("Azul with Sam, Sam won", "Sam Hill", "Azul: Di, Sam Hill*"),
        ("Azul Anm 30 Bo 41", "Ann", "Azul: Ann 30, Bo 41"),
        ("Azul with Anna, Anna won", "Anna", "Azul: Di, Anna+*"),
        ("Railroad Ink Ann 4 Bo 5", "Railroad Ink: Red", "Railroad Ink: Red: Ann 4, Bo 5"),
        ("Wingspam Ann 4 Bo 5", "Wingspam", "Wingspam+: Ann 4, Bo 5"),
        ("Azul with Bo and Ann won", "Bo, Ann", "Azul: Di, Bo*, Ann*"),
        ("Azul Ann 30 Bo 41 Ann won", "Bo", "Azul: Ann 30, Bo* 41"),
        ("Azul Ann-3 Bo 41", "-3", "Azul: Ann -3, Bo 41"),
        ("Azul with Ann 30 Bo 41", "Di", "Azul: Ann 30, Bo 41"),
        ("Codenames Ann and Bo beat Cy", "Blue", "Codenames: Ann*/2, Bo*/2, Cy/1"),
    ],
)
def test_one_choice_settles_a_doubt(line, choice, then):
    doubt = read(line).doubts[0]
    (answer,) = (each.answer for each in doubt.choices if each.name == choice)
    assert in_short(read(line, answers={doubt.question: answer})) == then


def test_someone_who_has_claimed_no_player_is_asked_who_they_are():
    assert in_short(read("Azul with Bo, Ann won", speaker=None)) == "Azul: Bo, Ann* ! who-speaks"
    assert in_short(read("Azul I beat Bo", speaker=None)) == "Azul: ?*, Bo ! who-speaks"
    answered = read("Azul I beat Bo", speaker=None, answers={"speaker": "Cy"})
    assert in_short(answered) == "Azul: Cy*, Bo"


def test_a_line_without_a_game_is_about_the_forms():
    (pandemic,) = (game for game in GAMES if game.name == "Pandemic")
    assert in_short(read("we lost", ["Ann", "Bo"], game=pandemic)) == "Pandemic: Ann-, Bo-"


def test_a_new_games_name_is_not_taken_for_a_play():
    titles = ["Big Quiz 2", "Lost Socks", "Tea with Dragons", "Bo"]
    plays = [
        "Azul 2",
        "Pandemic Homebrew",
        "Pandemic lost",
        "Zorbit Zed 5 Yan 7",
        "Azul with Zed",
        "Ann won",
        "Azul Ann Bo",
    ]
    assert [text for text in titles + plays if tells_of_a_play(read(text))] == plays


def test_a_name_that_begins_with_a_known_games_is_one_choice_from_a_new_game():
    answers = {"game": "new"}
    assert in_short(read("Azul Deluxe Homebrew!", answers=answers)) == "Azul Deluxe Homebrew!+:"
    assert (
        in_short(read("Azul Big Box Ann 5 Bo 4", answers=answers)) == "Azul Big Box+: Ann 5, Bo 4"
    )


def test_only_what_could_change_the_players_or_the_winner_is_weighty():
    light = ["Azul Ann 5 Bo 4", "Azul Ann 5 Zed 4", "Zorbit Ann 5 Bo 4"]
    weighty = ["Azul Ann 5 Bo 4 9", "Azul Anm 5 Bo 4", "Azul Ann 5 hmm 9", "Azul Sam 5 Bo 4"]
    found = [line for line in light + weighty if any(d.is_weighty for d in read(line).doubts)]
    assert found == weighty


# Lines composed from a known truth

SPOKEN = {
    "en": {7: "seven", 15: "fifteen", 40: "forty", 78: "seventy-eight", 103: "one hundred three"},
    "cs": {7: "sedm", 15: "patnáct", 40: "čtyřicet", 78: "sedmdesát osm", 103: "sto tři"},
    "zh": {7: "七", 15: "十五", 40: "四十", 78: "七十八", 103: "一百零三"},
}
TABLES = {
    "en": ["Ann", "Bo", "Cy", "Mary Jane", "Rose", "Christopher"],
    "cs": ["Petr", "Hana", "Marek", "Lucie", "Šárka", "Jan"],
    "zh": ["小明", "小華", "王大同", "阿三"],
}
ANDS = {"en": " and ", "cs": " a ", "zh": "和"}
POINTS = {"en": " points", "cs": " bodů", "zh": "分"}
WINS = {
    "en": ["{} won", "winner {}", "{} wins", "won by {}"],
    "cs": ["vyhrál {}", "{} vyhrál", "vítěz {}"],
    "zh": ["{}贏", "{}贏了", "贏家是{}"],
}
TITLES = ["Azul", "7 Wonders", "Lost Cities", "Lost Ruins of Arnak", "The Name of the Rose", "1830"]


def compose(dice):
    """A line, and its game, each player's score and the named winner."""
    language, game = dice.choice(list(TABLES)), dice.choice(TITLES)
    players = dice.sample(TABLES[language], dice.randint(2, 4))
    space = "" if language == "zh" else " "
    gap = dice.choice([space, ", "])
    if dice.random() < 0.5:
        scores, winner = dice.sample(list(SPOKEN[language]), len(players)), None
        spell = dice.choice([str, SPOKEN[language].get])
        shape = dice.choice(["{0}{2}{1}{3}", "{1}{3}{2}{0}"])
        unit = dice.choice(["", POINTS[language]])
        pairs = zip(players, scores, strict=True)
        clauses = [gap.join(shape.format(who, spell(n), space, unit) for who, n in pairs)]
    else:
        scores, winner = [None] * len(players), dice.choice(players)
        listed = dice.choice([players, [each for each in players if each != winner]])
        names = dice.choice([gap, ANDS[language]]).join(listed)
        clauses = dice.sample([names, dice.choice(WINS[language]).format(winner)], 2)
    clauses.insert(dice.choice([0, len(clauses)]), f" {game} ")
    line = dice.choice([str, str.lower])(gap.join(clauses)) + dice.choice(["", "."])
    return line, (game, dict(zip(players, scores, strict=True)), [winner] if winner else [])


@pytest.mark.slow
def test_a_composed_line_gives_its_truth_or_a_doubt():
    dice, sure = random.Random(1), 0
    for _ in range(150):
        line, truth = compose(dice)
        if not (play := read(line)).doubts:
            scores = {seat.name: seat.score and int(seat.score) for seat in play.seats}
            assert (play.game.name, scores, [s.name for s in play.seats if s.won]) == truth, line
            sure += 1
    assert sure > 115


def test_any_jumble_of_words_is_read_and_seats_nobody_twice():
    dice = random.Random(2)
    words = [word for case in CASES for word in case[2].split()] + list("-+,.、🏆0")
    for _ in range(60):
        line = " ".join(dice.choices(words, k=dice.randint(1, 9)))
        seats = read(line, dice.choice([(), ("Ann", "Bo", "Di")])).seats
        assert len({seat.who for seat in seats}) == len(seats), line
