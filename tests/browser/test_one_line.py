from playwright.sync_api import expect


def seat_friends(club, *names):
    players = [club.api("POST", "players/", {"name": name}) for name in names]
    club.api("POST", f"players/{players[0]['id']}/claim/")
    club.api("POST", "games/", {"name": "Wingspan"})
    club.api("POST", "games/", {"name": "Azul"})
    club.api("POST", "games/", {"name": "Pandemic", "cooperative": True})


def say(phone, line):
    box = phone.page.get_by_label("Game", exact=True)
    box.fill(line)
    box.press("Enter")


def save(club, phone):
    phone.tap("Save")
    phone.page.wait_for_url("**/nights/**")
    play = club.api("GET", "plays/")["results"][0]
    return [(seat["name"], seat["score"], seat["won"]) for seat in play["seats"]]


def test_a_line_fills_the_form_and_only_save_stores_it(club):
    seat_friends(club, "Ann", "Bo", "Cy")
    phone = club.phone("log/")
    phone.page.get_by_label("Game", exact=True).fill("Wingspan Ann 78 Bo 91 Cy 64")
    phone.tap("Save")  # with the line still in its box
    phone.sees("🏆 Bo", "#verdict")
    assert club.api("GET", "plays/")["results"] == []
    assert save(club, phone) == [("Ann", "78", False), ("Bo", "91", True), ("Cy", "64", False)]

    phone.open(club.url + "log/")
    say(phone, "Azul with Bo, Ann won")
    expect(phone.page.locator("#seats .seat")).to_have_count(2)
    phone.tap("Undo", "#one-line")
    expect(phone.page.locator("#seats .seat")).to_have_count(3)
    phone.tap("Fill in the form")
    phone.sees("🏆 Ann", "#verdict")
    assert save(club, phone) == [("Bo", None, False), ("Ann", None, True)]

    phone.open(club.url + "log/?line=Pandemic+lost")
    phone.sees("The game won", "#verdict")
    assert save(club, phone) == [("Bo", None, False), ("Ann", None, False)]


def test_a_weighty_doubt_stops_save_once_and_a_correction_takes_no_line(club):
    seat_friends(club, "Ann", "Bo")
    phone = club.phone("log/")
    say(phone, "Azul Ann 52 Bo 47 57")
    phone.sees("🏆 Ann", "#verdict")
    phone.tap("Save")
    phone.sees("It is not clear whose score 57 is", ".dock")
    assert club.api("GET", "plays/")["results"] == []
    assert save(club, phone) == [("Ann", "52", True), ("Bo", "47", False)]

    (play,) = club.api("GET", "plays/")["results"]
    phone.open(club.url + f"plays/{play['id']}/")
    phone.page.get_by_role("link", name="Correct").click()
    phone.tap("Change")
    say(phone, "Jaipur Ann 60 Bo 70")
    phone.sees("A whole line cannot correct a play", "#one-line")
    expect(phone.page.locator("#game")).to_be_hidden()


def test_neither_a_failed_or_slow_answer_nor_a_choice_undoes_what_was_entered(club):
    seat_friends(club, "Ann Lee", "Ann Ray", "Bo")
    phone, waiting = club.phone("log/"), []
    phone.page.route("**/read-line/", lambda route: waiting.append(route))

    def asked():
        while not waiting:
            phone.page.evaluate("new Promise(requestAnimationFrame)")
        return waiting.pop()

    say(phone, "Azul Ann 30 Bo 41")
    asked().abort("internetdisconnected")
    phone.sees("is needed to read a line", "#one-line")

    phone.tap("Fill in the form")
    slow = asked()
    phone.tap("+ Guest")
    slow.continue_()
    phone.sees("You have changed the form", "#one-line")
    expect(phone.page.locator("#seats .seat")).to_have_count(1)

    phone.page.unroute("**/read-line/")
    phone.tap("Fill in the form", "#one-line")
    phone.sees("Who is “Ann”?", "#one-line")
    phone.page.locator("#seats .score").first.fill("50")
    phone.page.reload()
    phone.tap("Ann Ray", "#one-line")
    phone.sees("🏆 Ann Ray", "#verdict")
    assert save(club, phone) == [("Ann Ray", "50", True), ("Bo", "41", False)]


def test_a_long_line_is_read_to_its_end_or_refused_and_never_cut(club):
    seat_friends(club, "Ann", "Bo")
    phone = club.phone("log/")
    say(phone, f"Azul Ann 52 {'.' * 300} Bo 91")
    phone.sees("300 characters at most", "#one-line")
    phone.expects_refusal(400)
    say(phone, f"Azul Ann 52 {'.' * 200} Bo 91")
    phone.sees("🏆 Bo", "#verdict")
