"""Who played: from the names in a line, the speaker, or the form."""

from dataclasses import replace

from ledger.one_line.doubts import LEAVE_OUT, NEW, SPEAKER, About, Choice, Doubt
from ledger.one_line.keywords import Kind
from ledger.one_line.lists import introduction_of, list_beside
from ledger.one_line.names import Likeness, Names, czech_forms
from ledger.one_line.parts import PEOPLE, VERBS, Part
from ledger.one_line.play import ToldPlay
from ledger.one_line.setting import Person, Seat
from ledger.one_line.words import length_of

MOST_CHOICES = 8
LONGEST_NEW_NAME = 2


def question_about(name: Part) -> str:
    return f"name:{name.key}"


def find_new_names(play: ToldPlay) -> None:
    """Words that mean nothing else are a new player's name, if they stand where a name would."""
    for part in play.parts.of(Kind.UNKNOWN):
        is_short = length_of(part.words) <= LONGEST_NEW_NAME
        is_chosen = play.setting.answers.get(question_about(part)) == NEW
        if is_chosen or (
            is_short and not part.said.endswith(("'s", "’s")) and _stands_as_a_name(play, part)
        ):
            part.kind = Kind.NAME


def lacks_its_capital(play: ToldPlay, part: Part) -> bool:
    """Where the other names have capitals, a word without one is hardly a name."""
    return part.said[0].islower() and any(
        name.said[0].isupper() and (name.people or name.words[0].gap)
        for name in play.parts.of(Kind.NAME)
    )


def _stands_as_a_name(play: ToldPlay, part: Part) -> bool:
    parts = play.parts
    numbers, names = parts.of(Kind.NUMBER), parts.of(Kind.NAME, Kind.ME, Kind.UNKNOWN)
    scores_lead = bool(numbers) and parts.index(numbers[0]) < parts.index(names[0])
    if parts.touching(part, -1 if scores_lead else 1, Kind.NUMBER, Kind.PLACE):
        return True
    if lacks_its_capital(play, part):
        return False
    verb = parts.touching(part, -1, Kind.WON, Kind.LOST)
    return bool(
        parts.beside(part, -1, Kind.WITH, Kind.AND, Kind.AGAINST, Kind.BEAT, Kind.LOST_TO)
        or parts.touching(part, 1, Kind.AND, Kind.AGAINST, Kind.AS, Kind.ROLE, *VERBS)
        or parts.touching(part, -1, Kind.RUNNER, Kind.ABSENT)
        or parts.touching(part, 1, Kind.RUNNER, Kind.ABSENT)
        or (verb and verb.may_lead)
        or (not numbers and (parts.beside(part, -1, *PEOPLE) or parts.beside(part, 1, *PEOPLE)))
    )


def seat_the_named(play: ToldPlay, names: Names) -> None:
    """The surest names go first, since they tell whom the others can mean."""
    mentions = play.parts.of(Kind.NAME, Kind.ME)
    for name in sorted(mentions, key=lambda name: _sureness(play, name)):
        name.seat = _speaker(play, True) if name.kind is Kind.ME else _seat_for(play, name, names)
    play.seats = list({name.seat.who: name.seat for name in mentions if name.seat}.values())
    if _implies_the_speaker(play) and (speaker := _speaker(play, False)):
        play.seats = play.seats if speaker in play.seats else [speaker, *play.seats]


def _sureness(play: ToldPlay, name: Part) -> tuple[int, int]:
    best = min(name.people.values(), default=Likeness.TYPO + 1)
    return (0, 0) if name.kind is Kind.ME else (len(_likeliest(play, name, name.people)), best)


def _implies_the_speaker(play: ToldPlay) -> bool:
    parts = play.parts
    if not parts.of(Kind.NAME):
        return play.is_solo
    openers = parts.of(Kind.AGAINST, Kind.BEAT, Kind.LOST_TO) if not play.game.cooperative else []
    first = openers[0] if openers else None
    is_unopposed = first and not any(p.kind in PEOPLE for p in parts[: parts.index(first)])
    everyone_scored = all(name.score for name in parts.of(Kind.NAME))

    def has_a_subject(word: Part) -> bool:  # "Petr prohrál s Hanou"
        verb = parts.touching(word, -1, Kind.WON, Kind.LOST)
        return bool(word.is_czech and verb and parts.touching(verb, -1, Kind.NAME))

    return bool(
        any(list_beside(parts, each, 1) and not has_a_subject(each) for each in parts.of(Kind.WITH))
        or is_unopposed
        or (parts.of(Kind.WE) and not everyone_scored)
    )


def _known(play: ToldPlay, seat: Seat) -> Seat:
    """The one seat for each person, however often they are named."""
    seats = [play.speaker, *(part.seat for part in play.parts)]
    return next((each for each in seats if each and each.who == seat.who), seat)


def _seat_of(play: ToldPlay, person: Person) -> Seat:
    return _known(play, Seat(person.id, person.name, person.id))


def _choices(play: ToldPlay, people: list[Person]) -> tuple[Choice, ...]:
    """Those who are on the form come first."""
    seated = {seat.player for seat in play.setting.seats}
    people = sorted(people, key=lambda person: (person.id not in seated, person.retired))
    return tuple(Choice(person.id, person.name) for person in people[:MOST_CHOICES])


def _answered(play: ToldPlay, question: str) -> Person | None:
    answer = play.setting.answers.get(question)
    return next((person for person in play.setting.people if person.id == answer), None)


def _speaker(play: ToldPlay, is_named: bool) -> Seat | None:
    if play.setting.answers.get(SPEAKER) == LEAVE_OUT:
        return None
    if person := play.setting.speaker or _answered(play, SPEAKER):
        play.speaker = _seat_of(play, person)
    elif not play.speaker:
        choices = (*_choices(play, list(play.setting.people)), Choice(LEAVE_OUT))
        play.doubt(Doubt("who-speaks", question=SPEAKER, choices=choices))
        play.speaker = Seat(SPEAKER, kind="stranger") if is_named else None
    return play.speaker


def _may_be_inflected(play: ToldPlay, name: Part) -> bool:
    first = [name, *list_beside(play.parts, name, -1)][-1]
    opener = (
        introduction_of(play.parts, name)
        or play.parts.beside(first, -1, Kind.RUNNER, Kind.ABSENT)
        or play.parts.beside(name, -1, Kind.AND)
    )
    return bool(opener and opener.is_czech)


def _likeliest(play: ToldPlay, name: Part, people: dict[Person, Likeness]) -> list[Person]:
    best = min(people.values(), default=Likeness.TYPO)
    opener = play.parts.beside(name, -1, Kind.BEAT)
    if opener and opener.is_czech:  # "porazila Petra" is Petr, more likely than Petra
        best = max(best, Likeness.INFLECTED)
    likeliest = [person for person, likeness in people.items() if likeness <= best]
    return [person for person in likeliest if not person.retired] or likeliest


def _seat_for(play: ToldPlay, name: Part, names: Names) -> Seat | None:
    earlier = [part for part in play.parts if part.seat]
    rivals = [part for part in earlier if part.score and name.score]
    question = question_about(name) + "+" * sum(part.key == name.key for part in rivals)
    answer = play.setting.answers.get(question)
    new = Seat(question, " ".join(word[0].upper() + word[1:] for word in name.said.split()))
    if person := _answered(play, question):
        return _seat_of(play, person)
    if answer in (NEW, LEAVE_OUT):
        return _known(play, new) if answer == NEW else None

    def doubt(about: About, taken_as: str, people: list[Person], *more: str) -> None:
        choices = (*_choices(play, people), *(Choice(each, new.name) for each in more))
        is_plainly_new = about == "new-player" and not (people or lacks_its_capital(play, name))
        play.doubt(Doubt(about, name.said, taken_as, question, choices, not is_plainly_new))

    scored = {part.seat.player for part in rivals if part.seat}
    people = {person: each for person, each in name.people.items() if person.id not in scored}
    likeliest = _likeliest(play, name, people)
    if not likeliest:
        if same := _new_name_again(name, earlier):
            return same
        doubt("new-player", new.name, names.near(name.said), LEAVE_OUT)
        return _known(play, new)
    seated = {part.seat.player for part in earlier if part.seat}
    again = [person for person in likeliest if person.id in seated]
    if len(again) == 1 and play.parts.beside(name, 1, *VERBS):  # "Ann Lee and Bo, Ann won"
        likeliest = again
    if len(likeliest) > 1:
        doubt("which-player", "", likeliest)
        return _known(play, Seat(question, new.name, kind="stranger"))
    likeness = people[person := likeliest[0]]
    name.is_inflected = likeness is Likeness.INFLECTED
    is_guess = (
        likeness is Likeness.TYPO
        or (name.is_inflected and not _may_be_inflected(play, name))
        or (likeness is Likeness.BEGINNING and len(name.key) < 3)
    )
    if is_guess:
        doubt("guessed-player", person.name, [p for p in people if p != person], NEW)
    return _seat_of(play, person)


def _new_name_again(name: Part, earlier: list[Part]) -> Seat | None:
    """In "s Petrem, vyhrál Petr" one new player is named twice. Keep the plain form."""
    for other in earlier:
        if other.seat and not other.people and other.kind is Kind.NAME and other.key != name.key:
            if name.key in czech_forms(other.key):
                return other.seat
            if other.key in czech_forms(name.key):
                other.seat.name = name.said.capitalize()
                return other.seat
    return None


def keep_the_forms_seats(play: ToldPlay) -> None:
    """When the line names nobody, or only says which of those on the form won or lost."""
    setting, parts = play.setting, play.parts
    on_the_form = {seat.player or seat.name: n for n, seat in enumerate(setting.seats)}
    positions = [on_the_form.get(seat.player or seat.name) for seat in play.seats]
    verbs = {part.kind for part in parts.of(*VERBS)}
    only_a_verdict = (
        verbs in ({Kind.WON}, {Kind.LOST})
        and not play.game.cooperative
        and not parts.of(Kind.WITH, Kind.AGAINST, Kind.NUMBER, Kind.PLACE)
        and len(parts.of(Kind.NAME, Kind.ME)) == len(play.seats)
        and len(parts.of(Kind.AND)) >= len(play.seats) - 1
    )
    if not setting.seats or (play.seats and (not only_a_verdict or None in positions)):
        return
    is_other_game = bool(setting.game and setting.game.id != play.game.id)
    has_result = bool(verbs or parts.of(Kind.DRAW, Kind.UNFINISHED, Kind.GAME_WON))
    kept = []
    for seat in setting.seats:
        if is_other_game and (has_result or seat.team or parts.of(Kind.NUMBER, Kind.PLACE)):
            seat = Seat(seat.who, seat.name, seat.player, seat.kind)
        seat = replace(seat, roles=[] if is_other_game else list(seat.roles))
        kept.append(replace(seat, won=None, place=None) if has_result else seat)
    moved = {
        seat.who: kept[n] for seat, n in zip(play.seats, positions, strict=True) if n is not None
    }
    for part in parts:
        part.seat = part.seat and moved[part.seat.who]
    speaker = setting.speaker and on_the_form.get(setting.speaker.id)
    play.speaker = kept[speaker] if isinstance(speaker, int) else None
    aside = {seat.player or seat.name for seat in play.run_by + play.absent}
    play.seats = [seat for seat in kept if (seat.player or seat.name) not in aside]
    play.keeps_seats = len(play.seats) == len(kept)
