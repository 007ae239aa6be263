"""The words that a line may use, in all three languages at once. Accents do not count."""

from enum import Enum, auto
from typing import NamedTuple

from ledger.one_line.words import Keys, keys_of


class Kind(Enum):
    """What a part of a line is."""

    GAME = auto()
    NAME = auto()
    ME = auto()
    WE = auto()
    NUMBER = auto()
    PLACE = auto()
    ROLE = auto()
    SIDE = auto()
    RUNNER = auto()
    """Whoever is named beside it ran or taught the game without playing."""
    ABSENT = auto()
    """Whoever is named beside it did not play."""
    SOLO = auto()
    AND = auto()
    WITH = auto()
    AGAINST = auto()
    AS = auto()
    BY = auto()
    """What follows is nobody's score: "won by 5", "at 8"."""
    WON = auto()
    LOST = auto()
    BEAT = auto()
    LOST_TO = auto()
    GAME_WON = auto()
    DRAW = auto()
    UNFINISHED = auto()
    DAY = auto()
    WEEKDAY = auto()
    MINUTES = auto()
    ROUNDS = auto()
    FILLER = auto()
    CORRECTION = auto()
    """The number after it takes the place of the one before."""
    HEDGE = auto()
    """It is no name, but may change the sense, so it is reported as not understood."""
    UNKNOWN = auto()


class Keyword(NamedTuple):
    kind: Kind
    value: int = 0
    """A place, days ago, a weekday or minutes."""
    is_czech: bool = False
    """A name after it is inflected."""
    may_lead: bool = False
    """Whom it is about may come after it, as in "vyhrála Anna"."""
    has_object: bool = False
    """The names after it are not whom it is about, as in "Cy taught Ann"."""


def _past(*stems: str, then: str = "") -> str:
    """A Czech verb's past tense, for anyone."""
    return ", ".join(f"{stem}{end} {then}" for stem in stems for end in ("", "a", "i", "y", "o"))


def _numbered(kind: Kind, first: int, *phrases: str) -> list[tuple[Keyword, str]]:
    return [(Keyword(kind, n), each) for n, each in enumerate(phrases, first)]


_PLACES = (
    ("first", "1st", "první", "一"),
    ("second", "2nd", "druhý, druhá", "二"),
    ("third", "3rd", "třetí", "三"),
    ("fourth", "4th", "čtvrtý, čtvrtá", "四"),
    ("fifth", "5th", "pátý, pátá", "五"),
    ("sixth", "6th", "šestý, šestá", "六"),
)
_WEEKDAYS = (
    ("monday", "pondělí", "一"),
    ("tuesday", "úterý", "二"),
    ("wednesday", "středu, středa", "三"),
    ("thursday", "čtvrtek", "四"),
    ("friday", "pátek", "五"),
    ("saturday", "sobotu, sobota", "六"),
    ("sunday, last sunday, 星期天, 禮拜天", "neděli, neděle", "日"),
)
_PHRASES = [
    (Keyword(Kind.ME), "i, me, myself, já, jsem, mě, mne, mnou, mně, 我"),
    (Keyword(Kind.WE), "we, us, everyone, everybody, jsme, nás, všichni, 我們, 大家, 全員"),
    (Keyword(Kind.AND), "and, plus, a"),
    (Keyword(Kind.WITH), "with, 和, 跟, 與, 同, 還有"),
    (Keyword(Kind.WITH, is_czech=True), "s, se"),
    (Keyword(Kind.AGAINST), "vs, versus, against, v, 對, 對上, 對戰, 對抗"),
    (Keyword(Kind.AGAINST, is_czech=True), "proti, nad"),
    (Keyword(Kind.AS), "as, jako, za, 當, 扮演"),
    (Keyword(Kind.RUNNER), "ran it, ran the game, storyteller, moderator, 說書人, 主持, 主持人"),
    (Keyword(Kind.RUNNER), f"vypravěč, vypravěčka, {_past('vyprávěl', 'moderoval')}"),
    (Keyword(Kind.RUNNER, may_lead=True), "run by, moderated by, taught by, explained by"),
    (
        Keyword(Kind.RUNNER, has_object=True),
        "taught, taught us, teaches, teaching, explained, explained the rules, taught the rules, "
        "教, 教我們, 教大家, 教學, 教規則, 講解, 講規則",
    ),
    (Keyword(Kind.RUNNER), "teacher"),
    (
        Keyword(Kind.RUNNER, is_czech=True),
        ", ".join(
            form.format(verb)
            for verb in _past("učil", "naučil", "vysvětlil", "vysvětloval").split(",")
            for form in ("{}", "nás {}", "{} nás", "{} pravidla", "pravidla {}")
        ),
    ),
    (
        Keyword(Kind.ABSENT),
        "watched, watching, sat out, didn't play, did not play, wasn't playing, was away, "
        f"{_past('nehrál', 'koukal', 'díval', 'přihlížel')}, {_past('se díval', 'jen koukal')}, "
        "沒玩, 沒有玩, 沒來, 旁觀, 觀戰, 在看, 在旁邊看",
    ),
    (Keyword(Kind.ABSENT, may_lead=True), "without, 沒有, 少了"),
    (Keyword(Kind.ABSENT, may_lead=True, is_czech=True), "bez, beze"),
    (Keyword(Kind.SOLO), "solo, alone, 單人"),
    (
        Keyword(Kind.CORRECTION),
        "no, sorry, no sorry, oh sorry, i mean, sorry i mean, no wait, wait, actually, oops, "
        "make that, correction, ne, pardon, ne pardon, promiň, vlastně, ne vlastně, teda, "
        "oprava, 不對, 更正, 抱歉, 應該是",
    ),
    (Keyword(Kind.BY), "by, at, o"),
    (Keyword(Kind.WON), "won, wins, win, beat the game, beat it, didn't lose, did not lose, 🏆"),
    (Keyword(Kind.WON), "贏, 勝, 獲勝, 勝利, 勝出, 成功, 過關, 通關, 破關"),
    (
        Keyword(Kind.WON, may_lead=True),
        "game won by, the game won by, winner, "
        " winners, victory, vítěz, vítězka, vítězem, vítězové, vítězí, výhra, "
        f"vítězství, vyhrává, vyhráno, {_past('vyhrál', 'zvítězil')}, "
        "贏家, 冠軍, 勝者, 贏的是, 獲勝的是, 獲勝者",
    ),
    (Keyword(Kind.LOST), "lost, loses, lose, last, failed, didn't win, did not win, 💀"),
    (
        Keyword(Kind.LOST),
        "輸, 敗, 失敗, 落敗, 沒贏, 沒有贏, 沒過, 沒過關, 沒破關, 沒通關, 沒成功, 墊底, 最後一名",
    ),
    (
        Keyword(Kind.LOST, may_lead=True),
        "loser, losers, loss, defeat, prohra, prohrává, prohráno, poslední, "
        f"{_past('prohrál', 'nevyhrál')}, 輸家, 輸的是",
    ),
    *(
        (Keyword(kind), f"{be} {beaten} {by}")
        for kind, by in ((Kind.LOST, ""), (Kind.LOST_TO, "by"))
        for be in ("got", "was", "were")
        for beaten in ("beat", "beaten", "crushed", "defeated")
    ),
    (Keyword(Kind.BEAT), "beat, beats, defeated, crushed, won against, won over, won vs"),
    (Keyword(Kind.BEAT), "打敗, 擊敗, 戰勝, 打贏, 贏過, 勝過"),
    (
        Keyword(Kind.BEAT, is_czech=True),
        f"{_past('porazil')}, {_past('vyhrál', 'zvítězil', then='nad')}, "
        f"{_past('vyhrál', then='proti')}",
    ),
    (Keyword(Kind.LOST_TO), "lost to, loses to, lost against, lost vs, beaten by, defeated by"),
    (Keyword(Kind.LOST_TO), "crushed by, destroyed by"),
    (Keyword(Kind.LOST_TO), "輸給, 敗給, 被"),
    (Keyword(Kind.LOST_TO, is_czech=True), _past("prohrál", then="proti")),
    (
        Keyword(Kind.GAME_WON),
        ", ".join(
            f"{the}{who} {did}"
            for the in ("", "the ")
            for who in ("game", "board", "bot", "automa")
            for did in ("won", "wins", "beat us", "beat me", "beats us", "defeated us")
        ),
    ),
    (
        Keyword(Kind.GAME_WON),
        "lost to the game, beaten by the game, won by the game, hra vyhrála, vyhrála hra, "
        "hra zvítězila, zvítězila hra, hra nás porazila, porazila nás hra, "
        "遊戲獲勝, 遊戲贏, 遊戲勝利, 輸給遊戲",
    ),
    (
        Keyword(Kind.DRAW),
        f"draw, drew, drawn, tie, tied, remíza, remízou, nerozhodně, {_past('remizoval')}, "
        "平手, 平局, 和局, 打平, 平分",
    ),
    (
        Keyword(Kind.UNFINISHED),
        "unfinished, abandoned, didn't finish, did not finish, not finished, nedohráno, "
        f"nedokončeno, {_past('nedohrál')}, 沒玩完, 未完成",
    ),
    *_numbered(
        Kind.PLACE,
        1,
        *(
            f"{word}, {short}, {czech}, 第{digit}, 第{digit}名, 第{short[0]}名"
            for word, short, czech, digit in _PLACES
        ),
    ),
    *_numbered(
        Kind.DAY,
        0,
        "today, tonight, this evening, dnes, dneska, 今天, 今晚",
        "yesterday, last night, včera, 昨天, 昨晚",
        "day before yesterday, předevčírem, 前天",
    ),
    *_numbered(
        Kind.WEEKDAY,
        0,
        *(
            f"{english}, last {english}, {czech}, v {czech}, ve {czech}, 星期{n}, 週{n}, 禮拜{n}"
            for english, czech, n in _WEEKDAYS
        ),
    ),
    (Keyword(Kind.MINUTES, 30), "half an hour, půl hodiny, půlhodiny, 半小時, 半個小時"),
    (Keyword(Kind.MINUTES, 60), "an hour, hodinu, hodina"),
    (Keyword(Kind.MINUTES, 90), "an hour and a half, hodinu a půl, hodina a půl"),
    (
        Keyword(Kind.FILLER),
        "the, of, an, it, is, was, were, had, has, have, got, scored, scores, score, played, play, "
        "playing, game, a game, points, point, pts, vp, to, for, on, in, then, but, "
        "just, again, both, all, each, together, came, finished, ended, place, "
        "took, lasted, about, did, does, also, too, only, as well, as usual, as always, "
        "tiebreak, tiebreaker, tie break, tie breaker, tiebreaks, while, jenom, taky, "
        "team, side, players, easily, narrowly, evening, night, morning, afternoon, "
        f"{_past('hrál', 'zahrál', 'měl', 'byl', 'získal', 'dal', 'skončil', 'trval')}, "
        "si, má, je, hra, hru, partie, partii, bod, body, bodů, bodech, b, na, ve, ku, pak, "
        "potom, ale, zase, opět, znovu, spolu, oba, tým, hráči, místo, večer, asi, těsně, "
        "玩, 了, 的, 是, 得, 拿, 得到, 拿到, 分, 比, 都, 又, 也, 各, 一起, 一場, 一局, 一盤, "
        "遊戲, 剛剛, 剛才, 晚上, 下午, 然後, 結果, 最後, 花, 隊, 方, 陣營, 啦, 囉",
    ),
    (
        Keyword(Kind.HEDGE),
        "not, never, nobody, no one, almost, nearly, maybe, or, except, didn't, oh, um, uh, "
        "total, final, bonus, overall, average, best, record, ahead, behind, left, quit, "
        "this, that, what, who, so, very, really, close, after, before, from, up, out, "
        "he, she, they, you, my, our, went, nikdo, skoro, málem, možná, nebo, kromě, celkem, "
        "last week, last time, last turn, last round, last game, first time, first game, "
        "first play, first player, went first, second game, "
        "不, 沒, 沒人, 差點, 差一點, 差點就, 差一點就, 幾乎, 或, 他, 她, 他們",
    ),
]
KEYWORDS: dict[Keys, Keyword] = {
    keys_of(phrase): keyword for keyword, phrases in _PHRASES for phrase in phrases.split(",")
}

_UNITS = [
    (Keyword(Kind.MINUTES, 1), "minutes, minute, mins, min, minut, minuty, 分鐘"),
    (Keyword(Kind.MINUTES, 60), "hours, hour, hrs, hr, h, hodin, hodiny, hodinu, hod"),
    (Keyword(Kind.MINUTES, 60), "小時, 個小時, 個鐘頭"),
    (Keyword(Kind.ROUNDS, 1), "rounds, kol, kola, 回合, 輪"),
    (Keyword(Kind.DAY, 1), "days ago, day ago, 天前"),
    (Keyword(Kind.HEDGE), "players, times, games, pm, o'clock, krát, hráčů, 人, 次"),
]
UNITS: dict[Keys, Keyword] = {
    keys_of(phrase): unit for unit, phrases in _UNITS for phrase in phrases.split(",")
}
"""What makes the number before it something other than a score."""
SIDE_WORDS = {
    "Good": "good guys, dobro, dobří, dobré, hodní, 好人, 善良, 正義, 正方",
    "Evil": "bad guys, zlo, zlí, zlé, 壞人, 邪惡, 反方",
    "Red": "červení, červená, červený, červené, 紅",
    "Blue": "modří, modrá, modrý, modré, 藍",
}
"""What a table calls the commonest sides."""
HOURS_AND_A_HALF = keys_of("個半小時")
