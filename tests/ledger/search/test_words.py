"""Words, dates and excerpts, without a database."""

import datetime as dt
from types import SimpleNamespace

import pytest

from ledger.search.dates import Days
from ledger.search.reasons import excerpt
from ledger.search.words import plain, words_of

TODAY = dt.date(2025, 3, 1)
NOVEMBER_27, THAT_DAY = Days(None, 11, 27), Days(2024, 11, 27)


def words(text, *names):
    return words_of(text, names, TODAY)


@pytest.mark.parametrize(
    ("typed", "note", "fits"),
    [
        ("ann", "Then Anna won", True),
        ("ann", "Poor planning", False),
        ("ZLUTOUCKY", "Příliš žluťoučký kůň", True),
        ("kůň", "KUN", True),
        ("strasse", "Hauptplatz, Straße", True),
        ("lodz", "Łódź", True),
        ("ｗｉｎ", "A win", True),
        ("co-op", "A coop night", True),
        ("ann’s", "At Ann's", True),
        ("1", "Scenario 13", False),
        ("13", "Scenario 13.", True),
        ("1-3", "Scenario 13", False),
        ("逆轉", "最後一回合大逆轉！", True),
        ("轉逆", "最後一回合大逆轉！", False),
        ("catan", "今天玩Catan很開心", True),
        ("🍕", "Late🍕", True),
        ("(a+", "Grade: A", True),
    ],
)
def test_a_word_fits_where_a_word_of_the_note_begins_with_it(typed, note, fits):
    (word,) = words(typed)
    assert word.is_in(plain(note)) is fits


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("27 Nov", [[NOVEMBER_27]] * 2),
        ("Nov 27th, 2024", [[NOVEMBER_27], [NOVEMBER_27], [Days(2024)]]),
        ("27th of November", [[NOVEMBER_27]] * 2),
        ("november 2024", [[Days(month=11)], [Days(2024)]]),
        ("Jan 2024", [[Days(month=1)], [Days(2024)]]),
        ("2024-11-27", [[THAT_DAY]]),
        ("2024-11", [[Days(2024, 11)]]),
        ("11/2024", [[Days(2024, 11)]]),
        ("11/27/24", [[THAT_DAY]]),
        ("3/4", [[Days(None, 4, 3), Days(None, 3, 4)]]),
        ("3.4.", [[Days(None, 4, 3)]]),
        ("27. 11. 2024", [[NOVEMBER_27], [NOVEMBER_27], [Days(2024)]]),
        ("27. listopadu", [[NOVEMBER_27]] * 2),
        ("cerven", [[Days(month=6)]]),
        ("2024年11月27日", [[THAT_DAY]]),
        ("十一月二十七號", [[NOVEMBER_27]]),
        ("十月", [[Days(month=10)]]),
        ("yesterday", [[Days(2025, 2, 28)]]),
        ("Jan", [[]]),
        ("30 Feb", [[], []]),
        ("2023-02-29", [[]]),
        ("2024-00", [[]]),
    ],
)
def test_dates_are_read_as_people_type_them(typed, days):
    assert [word.dates for word in words(typed)] == days


def test_chinese_is_parted_at_known_names_and_at_dates():
    parted = words("小明11月玩璀璨寶石Duel", "小明", "璀 璨 寶 石")
    assert [word.typed for word in parted] == ["小明", "11月", "玩", "璀璨寶石", "Duel"]


def test_an_excerpt_marks_the_words_as_they_were_written_and_cuts_between_words():
    note = "word " * 40 + "Große Aufholjagd of Žofie\n" + "more " * 40
    pieces = excerpt(note, [SimpleNamespace(word=word) for word in words("zofie grosse")])
    assert [piece.text for piece in pieces if piece.is_marked] == ["Große", "Žofie"]
    shown = "".join(piece.text for piece in pieces)
    assert shown.startswith("…word ")
    assert shown.endswith(" more…")
    assert len(shown) < 125
