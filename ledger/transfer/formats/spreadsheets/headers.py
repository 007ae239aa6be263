"""What a column's header says it holds, in English, German, Czech or Chinese."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from games.plumbing.names import search_key

# Within a role, a word that comes earlier wins over a later one in the same sheet.
WORDS = {
    "date": "date, play date, date played, played on, date time, timestamp, day, when, played,"
    " datum, spieldatum, spieltag, tag, wann, datum hry, den, kdy, 日期, 遊戲日期, 游戏日期, 日子",
    "time": "start time, time, uhrzeit, zeit, čas, 時間, 时间",
    "game": "game, game name, board game, game title, game played, title, games, spiel, spielname,"
    " brettspiel, titel, hra, název hry, desková hra, název, 遊戲, 游戏, 遊戲名稱, 游戏名称, 桌遊,"
    " 桌游, 桌遊名稱, 桌游名称",
    "play": "play id, match id, session id, play no, play number, game no, game number, game nr,"
    " play, match, partie, partie nr, partie id, spiel nr, partie číslo, číslo hry, číslo partie,"
    " id hry, id partie, 場次, 场次, 局號, 局号, 對局, 对局",
    "row_id": "id, no, nr, number, nummer, číslo, 編號, 编号, 序號, 序号",
    "game_id": "game id, spiel id",
    "bgg_id": "bgg id, boardgamegeek id, object id",
    "player": "player, player name, spieler, spielername, spielerin, hráč, jméno hráče, hráčka,"
    " 玩家, 玩家名稱, 玩家名称, 玩家姓名, name, who, person, jméno, 姓名, 名字, 名稱, 名称",
    "players": "players, player names, participants, who played, players and scores, mitspieler,"
    " teilnehmer, hráči, účastníci, 參與者, 参与者, 參加者, 玩家們, 玩家名單",
    "player_id": "player id",
    "score": "total score, total points, final score, gesamtpunkte, celkem bodů, 總分, 总分, total,"
    " gesamt, summe, celkem, score, scores, points, pts, vp, vps, victory points, player score,"
    " punkte, punktzahl, siegpunkte, body, skóre, počet bodů, 分數, 分数, 得分, 積分, 积分",
    "place": "place, placement, placing, finish, final place, finishing place, player place, platz,"
    " platzierung, umístění, pořadí, místo, 名次, position, rank, ranking, rang, 排名",
    "winner": "winner, winners, is winner, won, win, won by, who won, winner name, player win,"
    " sieger, siegerin, gewinner, gewonnen, sieg, vítěz, vítězové, výherce, výhra, vyhrál, 贏家,"
    " 赢家, 勝者, 胜者, 獲勝者, 获胜者, 勝利者, 胜利者, 優勝者, 冠軍, 冠军,"
    " 獲勝, 获胜, 勝利, 胜利, 勝負, 胜负, win loss, w/l, result, outcome, ergebnis,"
    " výsledek, 結果, 结果",
    "loser": "loser, losers, last, last place, verlierer, poražený, poražení,"
    " 輸家, 输家, 敗者, 败者",
    "winner_score": "winning score, winner score, winner's score, winner points, siegerpunkte",
    "loser_score": "losing score, loser score, loser's score, loser points, verliererpunkte",
    "winner_role": "winning character, winning faction, winning role, winning side",
    "loser_role": "losing character, losing faction, losing role, losing side",
    "team": "team, mannschaft, tým, 隊伍, 队伍",
    "roles": "roles, role, faction, character, corporation, colour, color, rolle, fraktion, farbe,"
    " frakce, postava, barva, 角色, 陣營, 阵营, 顏色, 颜色",
    "side": "side name",
    "run_by": "run by",
    "run_by_id": "run by id",
    "seat": "seat",
    "starts": "starts, start player, starting player, first player, startspieler, 起始玩家",
    "first_play": "first play, new player, new",
    "tie_break": "tie-break, tie-breaker",
    "location": "location, venue, where, ort, spielort, kde, lokace, místo konání, 地點, 地点",
    "minutes": "minutes, duration, length, play time, playing time, game length, mins, dauer,"
    " spieldauer, minuten, délka, doba, trvání, minuty, 時長, 时长, 分鐘, 分钟, 遊戲時間",
    "rounds": "rounds, generations, runden, kola, počet kol, 回合, 回合數, 回合数",
    "expansions": "expansions, expansion, erweiterungen, erweiterung, rozšíření, 擴充, 扩展",
    "variants": "variants, variant, scenario, board, map, variante, szenario, varianta, scénář",
    "tags": "tags, štítky, 標籤, 标签",
    "notes": "notes, note, comments, comment, remarks, notizen, notiz, kommentar, bemerkung,"
    " bemerkungen, poznámka, poznámky, komentář, 備註, 备注, 筆記, 笔记",
    "quantity": "quantity, qty, times played, times, plays, count, anzahl, partien, počet,"
    " počet her, 次數, 次数, 局數, 局数",
    "scoring": "scoring",
    "cooperative": "cooperative, co-op, kooperativ, kooperativní, 合作",
    "ending": "ending",
    "excluded": "excluded, ignored",
    "no_win_stats": "no win stats",
    "ignore": "year, month, week, weekday, season, round, rating, weight, average, avg, mean, sum,"
    " wins, losses, index, row, num players, number of players, no of players, player count,"
    " margin, difference, diff, jahr, monat, runde, bewertung, spielerzahl, anzahl spieler,"
    " durchschnitt, rok, měsíc, kolo, hodnocení, počet hráčů, průměr, součet, 年, 月, 人數, 人数,"
    " 玩家人數, 玩家人数, 評分, 评分, 平均, 合計, 合计, 總計, 总计",
}
ORDINALS = {
    **dict.fromkeys(("first", "erster"), 1),
    **dict.fromkeys(("second", "runnerup", "zweiter"), 2),
    **dict.fromkeys(("third", "dritter"), 3),
    **dict.fromkeys(("fourth", "vierter"), 4),
    **{f"第{digit}名": place for place, digit in enumerate("一二三四五六", start=1)},
}
_KNOWN = {
    search_key(word): (role, rank)
    for role, words in WORDS.items()
    for rank, word in enumerate(words.split(","))
}
HINTS = {
    "winner": r"^(win(s|n\w*)?|won|victor(y|ious)|champ\w*|sieg(er\w*)?|gewinn\w*|gewonnen|vitez\w*"
    r"|vyh[re]\w*|gagn\w*|vainqueur\w*|ganador\w*|vencedor\w*|vinn\w*|vincitor\w*)$|[勝胜贏赢]",
    "loser": r"^(los(ers?|ing|t)|verlierer\w*|porazen\w*|perd[ae]\w*)$|[輸输敗败]",
    "opponent": r"^(opp(onents?|o)?s?|vs|versus|against|enemy|rivals?|gegner\w*|souper\w*"
    r"|protihrac\w*|advers(aire|ario)s?|them|their)$|[對对]手",
    "teammate": r"^(partner\w*|teammates?|mate|spoluhrac\w*)$|[隊队]友",
    "me": r"^(me|my|mine|our|us|you|your|own|self|ich|meine?|ja|moje)$|我",
    "ignore": r"^(num|turns?|hands?|per|pct|percent|elo|streak|max\w+|minimum|delta|spread|min)$",
}
"""Words that tell only inside a longer header, or together with the column's cells."""
_WORD = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*|\d+")
_SIDE = re.compile(r"(?:^| )(?:team|t|side|pair|mannschaft|tym) ([1-4a-d])(?: |$)")
_ASIDE = re.compile(r"[(\[].*?[)\]]")
_NUMBER = re.compile(r"\d{1,3}|[一二三四五六七八]$|(?<=[ _])[A-H]$")
_SHORT = re.compile(r"^p(?=\d)", re.IGNORECASE)
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)(?:place)?|(\d\d?)(?:platz|misto)|第(\d\d?)名")


class Header(NamedTuple):
    role: str = ""
    """Empty where the words say nothing, as a player's name does."""
    rank: int = 0
    number: int | None = None
    """The 2 of "Player 2", or of "2nd"."""
    owner: str = ""
    """The Ann of "Ann's score"."""


@lru_cache(4096)
def read_header(text: str) -> Header:
    if len(text) > 80:
        return Header()
    text = unicodedata.normalize("NFKC", text)
    plain = _SHORT.sub("player ", _ASIDE.sub("", text).strip()).replace("#", " no ")
    key = search_key(plain)
    if key in _KNOWN:
        return Header(*_KNOWN[key])
    if ordinal := _ORDINAL.fullmatch(key):
        return Header("placed", number=int(ordinal[ordinal.lastindex or 0]))
    if place := ORDINALS.get(key.removesuffix("place")):
        return Header("placed", number=place)
    if number := _NUMBER.search(plain):
        rest = search_key(_NUMBER.sub("", plain, count=1).replace(" no ", ""))
        if known := _KNOWN.get(rest) or _KNOWN.get(re.sub("^(player|spieler|hrac|玩家)", "", rest)):
            mark = number[0]
            position = max("ABCDEFGH".find(mark), "一二三四五六七八".find(mark)) + 1
            return Header(*known, number=position or int(mark))
    return _owned(text)


def _owned(text: str) -> Header:
    words = re.sub(r"['’]s\b|[_():\[\]]| - ", " ", text).split()
    if len(words) == 1:
        words = _WORD.findall(text)
    if len(words) > 1:
        for word, owner in ((words[-1], words[:-1]), (words[0], words[1:])):
            role, rank = _KNOWN.get(search_key(word), ("", 0))
            if role in ("score", "place", "winner", "roles"):
                return Header(role, rank, owner=" ".join(owner))
    return Header()


@lru_cache(4096)
def words_in(title: str, as_written: bool = False) -> tuple[str, ...]:
    """Of "Ann's score", "ann_score" or "AnnScore" alike; a number is a word."""
    words = _WORD.findall(re.sub(r"['’]s\b", "", title[:200]))
    return tuple(words if as_written else map(search_key, words))


@lru_cache(4096)
def hints_in(title: str) -> frozenset[str]:
    """The roles that single words of a header point to."""
    words = words_in(re.sub(r"(?i)\bw/l\b", "won", title))
    hinted = {role for role, hint in HINTS.items() for word in words if re.search(hint, word)}
    return frozenset(hinted | {_KNOWN[word][0] for word in words if word in _KNOWN})


def halves_of(title: str) -> tuple[str, str] | None:
    """The first word of "Ann-bonus cards", and the rest."""
    words = re.split(r"['’]s\s|[\s_.:-]+|(?<=[a-z])(?=[A-Z])", title, maxsplit=1)
    return (words[0], words[1]) if len(words) == 2 and all(words) else None


def side_in(title: str) -> int | None:
    """The 2 of "Team 2", "Score team B" or "T2P1"."""
    found = _SIDE.search(" ".join(words_in(title)))
    return "1234abcd".index(found[1]) % 4 + 1 if found else None
