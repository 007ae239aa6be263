"""However the play form is filled in, what is stored is what its screen last showed."""

import datetime as dt
import random

import pytest
from playwright.sync_api import expect

from tests.browser.test_bad_wifi import tray
from tests.scribe import seats

GAMES = ["Catan", "Golf", "Woolfy", "Bluff", "Cockroach Poker", "Three Little Pigs", "No Thanks"]
PEOPLE = ["Ann", "Bo", "Cy", "Di", "Rob"]
SCORINGS = ["highest", "lowest", "no_points", "one_loser", "places"]
PLAYS, STEPS = 6, 12
SCREEN = """() => {
    const part = (selector) => document.querySelector(`#play-form ${selector}`);
    const field = (name) => part(`details [data-field=${name}]`);
    const box = part("#game-picker input"), match = part("#game-picker .held");
    return {
        game: part("#game").hidden ? match?.textContent ?? box.value : part("#game b").textContent,
        scores: Object.fromEntries([...document.querySelectorAll(".seat:not(.left-out)")].map(
            (row) => [row.querySelector(".who").textContent, row.querySelector(".score").value])),
        typed: part("#player-picker input").value,
        scoring: field("scoring").value,
        cooperative: field("cooperative").checked,
        day: field("day").value,
        place: field("place").value,
        verdict: part("#verdict").textContent,
    };
}"""


class Hurry:
    """Someone who does the next thing that comes to mind, and remembers what they chose."""

    def __init__(self, club, seed):
        self.club, self.dice, self.phone = club, random.Random(seed), club.phone("log/")
        self.page, self.is_offline = self.phone.page, False
        self.chosen, self.scores, self.done = {}, {}, []

    def screen(self):
        expect(self.page.locator("#play-form")).to_be_visible()
        return self.page.evaluate(SCREEN)

    def field(self, name):
        fold = self.page.locator(f"details:has([data-field={name}])")
        if not (field := fold.locator(f"[data-field={name}]")).is_visible():
            fold.locator("summary").tap()
        return field

    def any_seat(self, part):
        rows = self.page.locator(f"#seats .seat:has({part}:visible)")
        if not (count := rows.count()):
            return None, None
        row = rows.nth(self.dice.randrange(count))
        return row.locator(".who").text_content(), row.locator(part)

    def name_the_game(self):
        if self.page.locator("#game").is_visible():
            self.phone.tap("Change")
        box = self.page.get_by_label("Game", exact=True)
        box.fill(name := self.dice.choice(GAMES))
        expect(self.page.locator("#game-picker :is(.held, .primary)")).to_contain_text(name)
        if self.dice.random() < 0.5:
            box.press("Enter")
            expect(self.page.locator("#game")).to_be_visible()

    def add_players(self):
        box = self.page.get_by_label("Add players")
        box.fill(", ".join(self.dice.sample(PEOPLE, 2)))
        if self.dice.random() < 0.6:
            box.press("Enter")

    def remove_a_player(self):
        name, button = self.any_seat("[data-do=remove]")
        if name:
            button.tap()
            self.scores.pop(name, None)

    def score(self):
        for _ in range(2):
            name, cell = self.any_seat(".score")
            if name:
                self.scores[name] = self.dice.choice(["12", "12", "45", "-3"])
                cell.fill(self.scores[name])

    def mark(self):
        buttons = self.page.locator("#together button:visible, #seats .mark")
        if count := buttons.count():
            buttons.nth(self.dice.randrange(count)).tap()

    def choose_the_scoring(self):
        self.chosen["scoring"] = self.dice.choice(SCORINGS)
        self.field("scoring").select_option(self.chosen["scoring"])

    def tick_cooperative(self):
        box = self.field("cooperative")
        self.chosen["cooperative"] = not box.is_checked()
        box.tap()

    def back_date(self):
        """Each to a day of its own, which has no night yet."""
        self.chosen["day"] = str(dt.date(2020, 1, 1) + dt.timedelta(len(self.done)))
        self.field("day").fill(self.chosen["day"])

    def name_the_place(self):
        """Tonight's first night stays the one that a result with no place goes to."""
        self.back_date()
        self.chosen["place"] = "The pub"
        self.field("place").fill("The pub")

    def reload(self):
        before = self.screen()
        self.page.reload()
        if before["game"] or before["typed"] or self.chosen or self.scores:  # else it begins anew
            assert self.screen() | {"game": ""} == before | {"game": ""}, self.done

    def lose_or_find_the_connection(self):
        self.is_offline = not self.is_offline
        if self.is_offline:
            self.phone.loses("/api/")
        else:
            self.phone.regains("/api/")
            expect(tray(self.phone, "Waiting")).to_have_count(0)

    def fill_in(self):
        seldom = [self.remove_a_player, self.tick_cooperative, self.back_date, self.name_the_place]
        often = [self.score, self.mark, self.choose_the_scoring, self.add_players, self.reload]
        more = self.dice.choices([*seldom, *often, self.score], k=STEPS - 4)
        steps = [self.name_the_game, self.add_players, self.mark, *more]
        for step in self.dice.sample([*steps, self.lose_or_find_the_connection], STEPS):
            self.done.append(step.__name__)
            step()

    def save(self):
        """Returns the screen as it was at the tap that saved."""
        shown, button = self.screen(), self.phone.control("Save")
        self.page.evaluate(
            f"""addEventListener("click", () => sessionStorage.shown = JSON.stringify(({SCREEN})()),
                {{capture: true}})"""
        )
        assert self.chosen.items() <= shown.items(), self.done
        assert self.scores.items() <= shown["scores"].items(), self.done
        question = self.page.locator(".dock .problem")
        waiting = self.page.locator("#outbox li").nth(self.page.locator("#outbox li").count())
        taken = waiting if self.is_offline else self.page.locator("a:text-is('Rematch')").first
        for _question in range(4):
            button.tap()
            expect(taken.or_(question)).to_be_visible()
            if not question.count():
                break
            if "Say which score wins" in question.text_content():
                self.phone.tap("Lowest score wins", within=".dock")
                button = self.phone.control("Save")
                continue
            if "Did they play?" in question.text_content():
                button = self.phone.control("Yes, they played")
                continue
            answer = "Save with no winner"
            button = self.phone.control(answer if answer in question.text_content() else "Save")
        self.chosen, self.scores = {}, {}
        shown = self.page.evaluate("JSON.parse(sessionStorage.shown)")
        if not self.is_offline:
            self.phone.open(self.club.url + "log/")
        return shown


def as_shown(play, night):
    """A stored play in the screen's terms."""
    result = play["result"]
    winners = ", ".join(seat["name"] for seat in play["seats"] if seat["won"])
    no_winner = "The game won" if result["ending"] == "decided" else "No winner recorded"
    return {
        "game": play["game"]["name"],
        "scores": {seat["name"]: seat["score"] or "" for seat in play["seats"]},
        "scoring": result["scoring"],
        "cooperative": result["cooperative"],
        "day": night["day"],
        "place": night["place"] or "",
        "verdict": f"🏆 {winners}" if winners else no_winner,
    }


@pytest.mark.parametrize("seed", [1, 2])
def test_what_is_stored_is_what_the_screen_last_showed(club, seed):
    club.api("POST", "games/", {"name": "Golf", "scoring": "lowest"})
    club.api("POST", "plays/", {"game_name": "Catan", "seats": seats(Ann=1), "place": "Hall"})
    hurry, screens = Hurry(club, seed), []
    for _ in range(PLAYS):
        hurry.fill_in()
        screens.append(hurry.save())
    if hurry.is_offline:
        hurry.lose_or_find_the_connection()
    plays = sorted(club.api("GET", "plays/")["results"], key=lambda play: play["position"])
    for play, shown in zip(plays[1:], screens, strict=True):
        typed = [name for name in shown.pop("typed").split(", ") if name]
        shown["scores"] = dict.fromkeys(typed, "") | shown["scores"]
        shown["verdict"] = shown["verdict"].removesuffix(", against the scores").split(" · ")[-1]
        assert as_shown(play, club.api("GET", f"nights/{play['night']}/")) == shown
