"""Numbers in figures, and in the words of English, Czech and Chinese."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from ledger.one_line.words import DASHES, Word


def _counting(words: str, first: int, step: int = 1) -> dict[str, int]:
    each = enumerate(words.split())
    return {word: first + step * n for n, forms in each for word in forms.split("/")}


_ENGLISH_UNITS = _counting("one two three four five six seven eight nine", 1)
_ENGLISH_TENS = _counting("twenty thirty forty/fourty fifty sixty seventy eighty ninety", 20, 10)
_CZECH_UNITS = _counting("jedna/jeden/jedno/jednu dva/dve tri ctyri pet sest sedm osm devet", 1)
_CZECH_TENS = _counting(
    "dvacet tricet ctyricet padesat sedesat sedmdesat osmdesat devadesat", 20, 10
)
SPELT = {
    **dict.fromkeys(("zero", "nil", "nula", "nulu"), 0),
    **_ENGLISH_UNITS,
    **_counting("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen", 10),
    "nineteen": 19,
    **_ENGLISH_TENS,
    **_CZECH_UNITS,
    **_counting("deset jedenact dvanact trinact ctrnact patnact sestnact sedmnact osmnact", 10),
    "devatenact": 19,
    **_CZECH_TENS,
    **{
        form.format(ten=ten, unit=unit): tens + units
        for form, all_tens, all_units in (
            ("{ten}{unit}", _ENGLISH_TENS, _ENGLISH_UNITS),
            ("{ten}{unit}", _CZECH_TENS, _CZECH_UNITS),
            ("{unit}a{ten}", _CZECH_TENS, _CZECH_UNITS),
        )
        for ten, tens in all_tens.items()
        for unit, units in all_units.items()
    },
    "sto": 100,
    "dveste": 200,
    "trista": 300,
}
_TIMES = {"hundred": 100, "thousand": 1000, "tisic": 1000}
_TIMES_AFTER_A_UNIT = {"ste": 100, "sta": 100, "set": 100, "tisice": 1000}
_CHINESE_DIGITS = _counting("零/〇 一 二/兩 三 四 五 六 七 八 九", 0)
_CHINESE_TIMES = {"十": 10, "百": 100, "千": 1000, "萬": 10_000}
_MINUS = ("minus", "negative", "負")
_POINT = ("point", "cela", "cele", "celych", "點")
_AND_A_HALF = (("and", "a", "half"), ("a", "pul"))
MOST_DIGITS = 9


class Number(NamedTuple):
    length: int
    """How many words it takes."""
    text: str
    """As the form takes a score: a number or a sum."""
    is_dashed: bool = False
    """A dash stands before it that may or may not be a minus, as in "Ann-5"."""


def value_of(text: str) -> Decimal:
    return sum(map(Decimal, text.split("+")), Decimal(0))


def number_at(words: Sequence[Word], before: Word | None = None) -> Number | None:
    """The number that these words begin with."""
    if words[0].key in _MINUS and words[1:] and (rest := _unsigned(words[1:])):
        return Number(rest.length + 1, f"-{rest.text}")
    if not (number := _unsigned(words)):
        return None
    gap = words[0].gap
    if not words[0].is_figure or not gap.rstrip().endswith(DASHES):
        return number
    touches_a_word = len(gap) == 1 and before is not None and not before.is_unspaced
    if gap.endswith(DASHES) and not touches_a_word:
        return Number(number.length, f"-{number.text}")
    return number._replace(is_dashed=not (before and before.is_figure))  # "10-8" is two scores


def _unsigned(words: Sequence[Word]) -> Number | None:
    end = next((n for n, word in enumerate(words) if n and word.after_pause), len(words))
    keys = [word.key for word in words[:end]]
    if words[0].is_figure:
        length, text = 1, re.sub(r",(?=\d{3})", "", words[0].text).replace(",", ".")
        if re.search(rf"\d{{{MOST_DIGITS + 1}}}|\.\d{{3}}", text):
            return None
    else:
        length, whole = max(_spelt(keys), _chinese(keys), _without_hundred(keys))
        text = str(whole)
    if not length or not text.isdigit():
        return Number(length, text) if length else None
    rest = keys[length:]
    for half in _AND_A_HALF:
        if tuple(rest[: len(half)]) == half:
            return Number(length + len(half), f"{text}.5")
    if rest[1:] and rest[0] in _POINT:
        taken, decimals = _decimals(rest[1:])
        if taken:
            return Number(length + 1 + taken, f"{text}.{decimals}")
    return Number(length, text)


def _decimals(keys: list[str]) -> tuple[int, str]:
    digits = [SPELT.get(key, _CHINESE_DIGITS.get(key, 10)) for key in keys[:2]]
    if len(digits) == 2 and max(digits) < 10:
        return 2, f"{digits[0]}{digits[1]}"
    length, value = max(_spelt(keys), _chinese(keys))
    return (length, str(value)) if value < 100 else (0, "")


def _spelt(keys: list[str]) -> tuple[int, int]:
    """How many words the number takes, and its value."""
    length, thousands, value, room = 0, 0, 0, 1000
    for n, key in enumerate(keys):
        times = _TIMES.get(key) or (_TIMES_AFTER_A_UNIT.get(key) if 1 < value < 10 else None)
        if times == 100 and value < 20:
            value, room = (value or 1) * 100, 100
        elif times == 1000 and not thousands:
            thousands, value, room = (value or 1) * 1000, 0, 1000
        elif key in SPELT and SPELT[key] < room and (SPELT[key] or not length):
            value += SPELT[key]
            room = 100 if SPELT[key] >= 100 else 10 if SPELT[key] in range(20, 100, 10) else 0
        elif (key == "a" and not n and _TIMES.keys() & keys[1:2]) or (
            key == "and" and n and keys[n - 1] in _TIMES
        ):
            continue
        else:
            break
        length = n + 1
    return length, thousands + value


def _without_hundred(keys: list[str]) -> tuple[int, int]:
    """As in "one twenty" and "one oh five"."""
    hundreds = 100 * _ENGLISH_UNITS.get(keys[0], 0)
    if hundreds and keys[2:] and keys[1] in ("oh", "o", "zero") and keys[2] in _ENGLISH_UNITS:
        return 3, hundreds + _ENGLISH_UNITS[keys[2]]
    length, rest = _spelt(keys[1:])
    return (length + 1, hundreds + rest) if hundreds and 10 <= rest < 100 else (0, 0)


def _chinese(keys: list[str]) -> tuple[int, int]:
    said = "".join(key if len(key) == 1 else " " for key in keys)
    digit = f"[{''.join(_CHINESE_DIGITS)}]"
    if found := re.match(f"{digit}{{2,3}}(?![十百千萬])", said):  # digit by digit
        return len(found[0]), int("".join(str(_CHINESE_DIGITS[each]) for each in found[0]))
    shape = "".join(f"(?:{digit}{times}零?)?" for times in "萬千百") + f"(?:{digit}?十)?{digit}?"
    said = found[0] if (found := re.match(shape, said)) else ""
    value, units, step = 0, 0, 1
    for each in said:
        if times := _CHINESE_TIMES.get(each):
            value, units, step = value + (units or 1) * times, 0, times // 10  # 一百五 is 150
        else:
            units, step = _CHINESE_DIGITS[each], 1 if each == "零" else step
    return len(said), value + units * step
