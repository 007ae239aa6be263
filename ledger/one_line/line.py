"""Read a line: try each game that it may name, and keep the reading that explains the most."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ledger.one_line import bystanders, line_up, marks, teams, winners
from ledger.one_line.doubts import GAME, NEW, Choice, Doubt
from ledger.one_line.keywords import Kind
from ledger.one_line.names import Likeness, Names
from ledger.one_line.parts import ASIDES, VERBS, Part, parts_of, without_asides
from ledger.one_line.play import ToldPlay
from ledger.one_line.setting import Game, Setting
from ledger.one_line.titles import Closeness, Mention, mentions_in
from ledger.one_line.words import Word, as_said, length_of, words_of

LONGEST_LINE = 300
MOST_GAMES = 16
MOST_READINGS = 24
LONGEST_NEW_TITLE = 8
LIKE_DIGITS = ("o", "oo", "l", "i", "s", "z")
LIMITS = {Kind.MINUTES: 1_000_000, Kind.ROUNDS: 32_767, Kind.DAY: 366}

# What a reading costs. The titles' own costs are on the same scale.
UNREAD_WORD = 3
NEW_PLAYER = 2
NEW_GAME = 2.2
FURTHER_NEW_WORD = 2
NO_GAME = 0.9
GUESSED_NAME = 1.6
CUT_TITLE = 1.5
"""In "Burgle Bros 2, we won", the 2 is more likely the title's than the table's score."""
OTHER_DOUBT = 0.2


class Attempt(NamedTuple):
    cost: float
    play: ToldPlay
    title: range
    mention: Mention | None = None


def read_line(line: str, setting: Setting) -> ToldPlay:
    """The play that the line tells of, with its doubts. Any text can be read."""
    words, names = words_of(line[:LONGEST_LINE]), Names(setting.people)
    unknown = _unknown_words(words, names)
    mentions = mentions_in(words, unknown, setting.games)
    keys = list(dict.fromkeys(mention.title.game for mention in mentions))[:MOST_GAMES]
    games = setting.games.describe(keys)
    mentions = [mention for mention in mentions if mention.title.game in games]

    def attempt(title: range, game: Game, cost: float, mention: Mention | None = None) -> Attempt:
        play = _read(words, title, game, names, setting)
        if mention and game.cooperative and _stops_short(mention, mentions):
            cost += CUT_TITLE
        is_inside = bool(title) and title.start > 0 and title.stop < len(words)
        return Attempt(
            cost + _cost(play) + 0.1 * is_inside - 0.01 * len(title), play, title, mention
        )

    answer = setting.answers.get(GAME)
    chosen = [mention for mention in mentions if games[mention.title.game].id == answer]
    attempts = [
        attempt(range(each.start, each.end), games[each.title.game], each.cost, each)
        for each in (chosen or mentions)[:MOST_READINGS]
    ]
    if not chosen:
        opens_with_one = 0 in unknown and any(
            (each.start, each.closeness) == (0, Closeness.WHOLE) and each.title.in_group
            for each in mentions
        )
        cost = NO_GAME + UNREAD_WORD * opens_with_one
        attempts.append(attempt(range(0), setting.game or Game(), cost))
        for title in _new_titles(words, unknown):
            said = words[title.start : title.stop]
            cost = NEW_GAME + FURTHER_NEW_WORD * max(length_of(said) - 1, 0)
            attempts.append(attempt(title, Game(name=as_said(said)), cost))
    best = min(attempts, key=lambda each: each.cost)
    longer = best.title if tells_of_a_play(best.play) else range(len(words))
    if not chosen and (known := _known_beginning(attempts, longer, unknown, best)):
        name = line.strip() if len(longer) == len(words) else as_said(words[: longer.stop])
        if answer == NEW:
            return _read(words, longer, Game(name=name), names, setting)
        known.play.begins_with_a_game = True
        if len(longer) == len(words):  # one notice says it all
            known.play.doubts = [each for each in known.play.doubts if each.about != "unread"]
        known.play.doubts.insert(
            0, Doubt("guessed-game", name, known.play.game.name, GAME, (Choice(NEW, name),))
        )
        return known.play
    if answer == NEW and best.title:
        said = words[best.title.start : best.title.stop]
        return _read(words, best.title, Game(name=as_said(said)), names, setting)
    if not chosen:
        rivals = [each for each in mentions if range(each.start, each.end) == best.title]
        _doubt_the_game(best, [(each, games[each.title.game]) for each in rivals])
    return best.play


def _known_beginning(
    attempts: list[Attempt], title: range, unknown: set[int], best: Attempt
) -> Attempt | None:
    """Of "Azul Deluxe Homebrew", which would otherwise be a new game, the reading as Azul."""
    if title.start or (best.mention and best.title == title):
        return None
    known = [
        each
        for each in attempts
        if each.mention and each.mention.closeness is Closeness.WHOLE
        if each.title.start == 0 and each.title.stop < title.stop and unknown & set(each.title)
    ]
    return min(known, key=lambda each: each.cost, default=None)


def _stops_short(mention: Mention, mentions: Sequence[Mention]) -> bool:
    """With the next word too, it is part of another game's name."""
    longer = (mention.start, mention.end + 1, Closeness.PART)
    return any((each.start, each.end, each.closeness) == longer for each in mentions)


def _unknown_words(words: Sequence[Word], names: Names) -> set[int]:
    """The positions of those that only a game's name could explain for sure."""
    unknown: set[int] = set()
    at = 0
    for part in parts_of(words, range(0), Game(), names):
        if part.kind is Kind.UNKNOWN or min(part.people.values(), default=0) > Likeness.PART:
            unknown.update(range(at, at + len(part.words)))
        at += len(part.words)
    return unknown


def _new_titles(words: Sequence[Word], unknown: set[int]) -> Iterator[range]:
    """A game that nobody knows is named by the first or the last of the unknown words."""
    if unknown:
        first, last = min(unknown), max(unknown)
        starts = {first, first - (first > 0 and words[first - 1].key == "the")}
        for end in sorted(n + 1 for n in unknown if n < first + LONGEST_NEW_TITLE):
            yield from (range(start, end) for start in sorted(starts))
        if last == len(words) - 1:
            yield from (range(n, last + 1) for n in sorted(unknown) if n > last - LONGEST_NEW_TITLE)


def _read(words: list[Word], title: range, game: Game, names: Names, setting: Setting) -> ToldPlay:
    every_part = parts_of(words, title, game, names)
    play = ToldPlay(setting, game, every_part, without_asides(every_part))
    teams.find_new_roles(play)
    line_up.find_new_names(play)
    marks.pair_scores_with_names(play)
    line_up.seat_the_named(play, names)
    bystanders.set_aside(play)
    line_up.keep_the_forms_seats(play)
    teams.give_roles(play)
    teams.form_teams(play)
    marks.write_scores(play)
    marks.write_places(play)
    winners.settle(play)
    _date_and_time(play)
    _doubt_mistyped_numbers(play, words)
    play.unread += play.parts.of(Kind.UNKNOWN, Kind.HEDGE)
    play.unread.sort(key=every_part.index)
    for part in play.unread:
        is_short = length_of(part.words) <= line_up.LONGEST_NEW_NAME
        if part.kind is Kind.UNKNOWN and is_short and not line_up.lacks_its_capital(play, part):
            question = line_up.question_about(part)
            play.doubt(Doubt("unread", part.said, "", question, (Choice(NEW, part.said),)))
        elif part.kind in (Kind.DAY, Kind.WEEKDAY) and not setting.today:
            play.doubt(Doubt("fixed-day", part.said, is_weighty=False))
        elif part.kind is not Kind.NUMBER:
            play.doubt(Doubt("unread", part.said, is_weighty=part.kind not in ASIDES))
    return play


def _doubt_mistyped_numbers(play: ToldPlay, words: Sequence[Word]) -> None:
    """A letter that looks like a digit and touches a score, as in "9o" and "l5"."""
    scores = [word for part in play.parts.of(Kind.NUMBER) for word in part.words if word.is_figure]
    for pair in pairwise(words):
        is_a_score = any(word is score for word in pair for score in scores)
        if is_a_score and not pair[1].gap and any(word.key in LIKE_DIGITS for word in pair):
            play.doubt(Doubt("mistyped-number", as_said(pair)))


def _date_and_time(play: ToldPlay) -> None:
    today = play.setting.today
    for part in play.every_part:
        if part.kind not in (*LIMITS, Kind.WEEKDAY):
            continue
        amount = int(part.value)
        if (
            not 0
            <= amount + (play.minutes or 0) * (part.kind is Kind.MINUTES)
            <= LIMITS.get(part.kind, 6)
        ):
            play.unread.append(part)
        elif part.kind is Kind.MINUTES and amount:
            play.minutes = (play.minutes or 0) + amount  # "1 hour 20 minutes"
        elif part.kind is Kind.ROUNDS and amount and not play.rounds:
            play.rounds = amount
        elif part.kind is Kind.DAY and today and not play.day:
            play.day = today - dt.timedelta(amount)
        elif part.kind is Kind.WEEKDAY and today and not play.day:
            ago = (today.weekday() - amount) % 7
            play.day = today - dt.timedelta(ago or 7 * (part.words[0].key == "last"))
        elif today or part.kind is not Kind.DAY or amount:
            play.unread.append(part)


def _cost(play: ToldPlay) -> float:
    cost = sum(UNREAD_WORD * max(length_of(part.words), 0.7) for part in play.unread)
    for name in play.parts.of(Kind.NAME):
        if not name.people:
            cost += NEW_PLAYER + FURTHER_NEW_WORD * 0.9 * max(length_of(name.words) - 1, 0)
        elif min(name.people.values()) > Likeness.PART and not name.is_inflected:
            cost += GUESSED_NAME
    weights = {"missing-score": 1, "check-winner": 0.5, "guessed-player": 0.5}
    return cost + sum(weights.get(doubt.about, OTHER_DOUBT) for doubt in play.doubts)


def _doubt_the_game(best: Attempt, rivals: list[tuple[Mention, Game]]) -> None:
    play, mention = best.play, best.mention
    said = next((part.said for part in play.every_part if part.kind is Kind.GAME), "")
    if not mention:
        others = _choices_of([game for _, game in rivals])
        if best.title:
            play.doubts.insert(0, Doubt("new-game", said, said, GAME, others, False))
        elif not play.game.name:
            play.doubts.insert(0, Doubt("no-game", is_weighty=False))
        return
    is_whole = mention.closeness is Closeness.WHOLE
    # The group's own "Ticket to Ride: Europe" is a rival to the library's "Ticket to Ride".
    close = [
        game
        for each, game in rivals
        if each.cost <= mention.cost + (0 if is_whole and mention.title.in_group else 0.25)
    ]
    choices = _choices_of([play.game, *close])
    if choices[1:]:
        play.doubts.insert(0, Doubt("which-game", said, play.game.name, GAME, choices))
    elif not is_whole and not (mention.title.in_group and mention.closeness is Closeness.PART):
        play.doubts.insert(
            0, Doubt("guessed-game", said, play.game.name, GAME, (Choice(NEW, said),))
        )


def _choices_of(games: list[Game]) -> tuple[Choice, ...]:
    games = list(dict.fromkeys(games))[: line_up.MOST_CHOICES]
    names = [game.name for game in games]
    return tuple(
        Choice(game.id or "", f"{game.name} ({game.year})" if is_twin else game.name)
        for game in games
        for is_twin in [game.year and names.count(game.name) > 1]
    )


def tells_of_a_play(play: ToldPlay) -> bool:
    """False if the text may just as well be the name of a new game, such as "Big Quiz 2"."""
    parts = play.parts

    def is_sure(name: Part) -> bool:
        return (
            name.is_inflected or min(name.people.values(), default=Likeness.TYPO) <= Likeness.PART
        )

    known_names = [name for name in parts.of(Kind.NAME) if is_sure(name)]
    has_result = parts.of(*VERBS, Kind.DRAW, Kind.UNFINISHED, Kind.GAME_WON)
    signs = [
        play.game.id,
        known_names,
        known_names[1:],
        has_result,
        has_result and parts.of(Kind.NAME, Kind.ME, Kind.WE) and not play.unread,
        parts.of(Kind.WITH, Kind.AGAINST) and parts.of(Kind.NAME),
        play.day or play.minutes or play.run_by or play.absent,
        any(name.score for name in known_names)
        or (play.game.cooperative and parts.of(Kind.NUMBER)),
    ]
    return (
        play.begins_with_a_game
        or sum(map(bool, signs)) > 1
        or sum(bool(name.score) for name in parts) > 1
    )
