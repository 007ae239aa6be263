from analytics.models import MoveFact, PlayFact
from analytics.projection.refresh import refresh
from analytics.reviews.earlier_plays import compared
from games.review.parts import Low
from ledger.models import Play
from ledger.people.players import merge
from ledger.store.directory import Directory
from tests.analytics.reviews.made_up import finished, made_up, store
from tests.scribe import seats


def said_of(play, **parts):
    refresh(play.group_id)
    play.refresh_from_db()
    directory = Directory(play.group)
    review = made_up(winners=tuple(play.snapshot.winners), **parts)
    found = compared(play, review, directory.occupants(play.snapshot.seats), directory)
    return [each.text for each in found]


def on_a_sheet(scribe, minutes=None, game="Catan", **scores):
    """Only the facts are compared, and a result has the same ones as a sheet."""
    play = scribe.log(game, seats(**scores), minutes=minutes)
    Play.objects.filter(pk=play.pk).update(engine="sheet")
    return play


def test_a_first_win_the_closest_finish_and_the_longest_play(scribe):
    for bo, minutes in ((5, 30), (6, 50), (4, 40)):
        scribe.log("Catan", seats(Ann=10, Bo=bo), minutes=minutes)
    scribe.log("Azul", seats(Ann=1, Bo=1), minutes=200)
    scribe.log("Catan", seats(Ann=1, Bo=2), minutes=300, excluded=True)
    play = on_a_sheet(scribe, 60, Ann=5, Bo=6)
    expected = [
        "A first win at this game for Bo, after 3 plays without one.",
        "Your closest finish yet: a gap of 1 between the top two, where the closest had been 4.",
        "Your longest play yet: 60 minutes. The longest before took 50.",
    ]
    assert said_of(play) == expected
    scribe.log("Catan", seats(Ann=3, Bo=3), minutes=90)
    assert said_of(play) == expected


def test_a_record_comes_first_and_nothing_is_said_of_an_ordinary_play(scribe):
    for bo, minutes in ((5, 30), (8, 50), (4, 40)):
        scribe.log("Catan", seats(Ann=10, Bo=bo), minutes=minutes)
    assert said_of(on_a_sheet(scribe, 30, Ann=10, Bo=8)) == []
    assert said_of(on_a_sheet(scribe, 20, Ann=12, Bo=1)) == [
        "Ann set the record for Catan: 12, beating 10.",
        "Your widest margin yet: a gap of 11 between the top two, where the widest had been 6.",
        "Your shortest play yet: 20 minutes. The shortest before took 30.",
    ]


def test_a_tie_is_not_called_a_gap_of_0(scribe):
    for bo in (5, 7, 4):
        scribe.log("Catan", seats(Ann=10, Bo=bo))
    said = said_of(on_a_sheet(scribe, Ann=8, Bo=8))
    assert "Your first tie for the top score. The smallest gap had been 3." in said


def test_a_win_under_another_name_was_a_win(scribe):
    for name, score in (("Bo", 1), ("Bo", 1), ("Bobby", 3)):
        scribe.log("Catan", seats(Ann=2, **{name: score}))
    play = on_a_sheet(scribe, Ann=2, Bo=3)
    assert any("first win" in each for each in said_of(play))
    merge(scribe.player("Bobby"), scribe.player("Bo"))
    assert not any("first win" in each for each in said_of(play))


def test_a_title_is_told_only_with_leaderboards(scribe):
    play = [on_a_sheet(scribe, Ann=2, Bo=1) for _ in range(3)][-1]
    assert said_of(play) == ["Ann became the champion of Catan."]
    scribe.group.shows_leaderboards = False
    scribe.group.save()
    assert said_of(play) == []


def test_the_greatest_comeback_waits_for_all_earlier_reviews_and_a_high_must_be_beaten(scribe):
    *earlier, play = [finished(scribe) for _ in range(4)]
    for each in earlier[1:]:
        store(each, made_up(comeback=Low(0, 3, 0.1)))
    assert said_of(play, comeback=Low(0, 3, 0.05)) == []
    store(earlier[0], made_up())
    assert said_of(play, comeback=Low(0, 3, 0.1)) == []
    assert said_of(play, comeback=Low(0, 3, 0.05)) == [
        "The greatest comeback of your 4 reviewed plays: Ann, from a chance of 5%."
    ]
    MoveFact.objects.all().delete()
    for fact, lies in zip(PlayFact.objects.order_by("played"), (1, 3, 2, 4), strict=True):
        fact.move_facts.create(insight="lies", player=scribe.player("Cy"), value=lies, count=5)
    [high] = said_of(play)
    assert high.endswith("for Cy: 80%, beating 60%.")
