"""Write plays as BG Stats does: an export (`.json`), or a play file (`.bgsplay`)."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import IO, Any
from uuid import NAMESPACE_URL, UUID, uuid5

from django.utils import timezone

from ledger.models import Copy, Group, GroupGame, Player, Taste
from ledger.people.players import people
from ledger.plays.summary import PlaySummary, SeatSummary
from ledger.store.directory import Directory
from ledger.tastes.opinions import Opinion, tastes_of
from ledger.transfer.exporting.selection import Selection, ending_of, rules_of
from ledger.transfer.formats.bgstats_codes import JOINER, NO_RESULT, SCORINGS, US

Record = dict[str, Any]
ANONYMOUS = uuid5(NAMESPACE_URL, "tabletally:anonymous")


def write_export(selection: Selection, file: IO[bytes]) -> None:
    group, writer = selection.group, _Writer(selection.group, selection.me)
    for player in people(group):
        writer.player(player)
    games = Directory(group).games
    for copy in Copy.objects.filter(group=group, removed=False).select_related("game"):
        copy.game = games[copy.game.uuid]
        writer.copy(copy)
    writer.write(file, {}, selection.summaries(), with_tastes=True)


def write_play(group: Group, play: PlaySummary, file: IO[bytes], me: Player | None = None) -> None:
    about = "This is a play file that Board Game Stats and Tabletally can import."
    _Writer(group, me).write(file, {"about": about}, [play])


class _Writer:
    """Plays go out one by one. The records that they refer to are gathered, and follow them."""

    def __init__(self, group: Group, me: Player | None) -> None:
        self.me, self.seated = me and me.counts_as, Counter[int]()
        self.group, self.now = group, f"{timezone.now():%Y-%m-%d %H:%M:%S}"
        self.lists: dict[str, dict[UUID, Record]] = {
            name: {} for name in ("games", "players", "locations", "tags")
        }

    def write(
        self,
        file: IO[bytes],
        opening: Record,
        plays: Iterable[PlaySummary],
        with_tastes: bool = False,
    ) -> None:
        file.write(_json(opening | {"plays": []}).removesuffix(b"]}"))
        for number, play in enumerate(plays):
            file.write((b",\n" if number else b"\n") + _json(self._play(play)))
        user = {"meRefId": self._me(), "exportDate": self.now, "device": US}
        if with_tastes:
            self._tastes(user["meRefId"])
        rest = {name: list(records.values()) for name, records in self.lists.items()}
        closing = rest | {"challenges": [], "userInfo": user}
        file.write(b"\n],\n" + _json(closing).removeprefix(b"{") + b"\n")

    def player(self, player: Player) -> Record:
        return self._record("players", player.uuid, name=player.name, isAnonymous=False)

    def copy(self, copy: Copy) -> None:
        about = {
            "PricePaid": "" if copy.price is None else str(copy.price),
            "PricePaidCurrency": copy.currency,
            "InventoryLocation": copy.shelf_mark,
            "PrivateComment": copy.note,
            "AcquiredFrom": copy.acquired_from,
            "AcquisitionDate": str(copy.acquired_on or ""),
        }
        self._game(copy.game)["copies"].append(
            {
                "uuid": str(copy.uuid),
                "modificationDate": self.now,
                "versionName": copy.edition,
                "statusOwned": int(copy.status == Copy.Status.OWNED),
                "statusWishlist": int(copy.status == Copy.Status.WISHED),
                "metaData": json.dumps({name: text for name, text in about.items() if text}),
            }
        )

    def _tastes(self, me: int) -> None:
        """The app has a place for one person's, who is the file's owner."""
        id = next(id for id, record in self.lists["players"].items() if record["id"] == me)
        opinions = tastes_of(self.group.player_set.filter(uuid=id))
        games = {own.game_id: own for own in Directory(self.group).games.values()}
        for opinion in opinions:
            self._taste(games[opinion.game], opinion)

    def _taste(self, game: GroupGame, opinion: Opinion) -> None:
        """It stands on each copy. A game without one gets a copy that is not owned."""
        about: Record = {"Rating": f"{opinion.rating.normalize():f}"} if opinion.rating else {}
        if opinion.mark == Taste.Mark.NOT_AGAIN:
            about["tabletally"] = {"notAgain": True}
        if not (copies := self._game(game)["copies"]):
            id = str(uuid5(game.uuid, "taste"))
            copies.append({"uuid": id, "modificationDate": self.now, "statusOwned": 0})
        for copy in copies:
            copy["statusWantToPlay"] = int(opinion.mark == Taste.Mark.WANT)
            copy["metaData"] = json.dumps(json.loads(copy.get("metaData", "{}")) | about)

    def _me(self) -> Any:
        """Every file of the app's is someone's: who asked for it, or else who played most."""
        players = self.lists["players"]
        if self.me and self.me.uuid in players:
            return players[self.me.uuid]["id"]
        return max(self.seated, key=self.seated.__getitem__, default=None) or self._anonymous()

    def _anonymous(self) -> Any:
        return self._record("players", ANONYMOUS, name="Anonymous", isAnonymous=True)["id"]

    def _play(self, play: PlaySummary) -> Record:
        (scoring, cooperative), ending = rules_of(play), ending_of(play)
        setting = 1 + SCORINGS.index(scoring if scoring in SCORINGS else "no_points")
        ours = {
            "scoring": scoring,
            "ending": ending,
            "noWinStats": play.no_win_stats,
            "excluded": play.excluded,
            "hasTime": play.time is not None,
        }
        seats = [self._seat(seat, n) for n, seat in enumerate(play.seats, start=1)]
        if any(seat.team and seat.side for seat in play.seats):
            ours |= _name_teams(seats, play.seats)
        record = {
            "uuid": str(play.id),
            "modificationDate": self.now,
            "gameRefId": self._game(play.game)["id"],
            "durationMin": play.minutes or 0,
            "rounds": play.rounds or 0,
            "ignored": play.excluded or ending == "going",
            "usesTeams": any(seat.team for seat in play.seats),
            "manualWinner": True,
            "scoringSetting": setting + 3 * cooperative + NO_RESULT * (ending != "decided"),
            "board": JOINER.join(play.variants),
            "comments": play.notes,
            "expansionPlays": [{"gameRefId": self._game(each)["id"]} for each in play.expansions],
            "tags": [{"tagRefId": self._named("tags", tag, type="Play")} for tag in play.tags],
            "playerScores": seats + [self._runner(player) for player in play.run_by],
            "metaData": json.dumps({"tabletally": ours}),
        }
        if play.day:
            moment = f"{play.day} {play.time.isoformat('seconds') if play.time else '00:00:00'}"
            record |= {"playDate": moment, "entryDate": moment}
        if play.night and play.night.place:
            record["locationRefId"] = self._named("locations", play.night.place.text)
        return record

    def _seat(self, seat: SeatSummary, position: int) -> Record:
        if seat.occupant.player:
            who = self.player(seat.occupant.player)["id"]
            self.seated[who] += 1
        elif seat.kind == "bot":
            who = self._named("players", seat.occupant.name, metaData='{"isNpc":1}')
        else:
            who = self._anonymous()
        return {
            "playerRefId": who,
            "seatOrder": position,
            "score": seat.score_text or seat.score or "",
            "winner": seat.won,
            "rank": seat.place or 0,
            "team": str(seat.team or ""),
            "role": JOINER.join(seat.roles),
            "startPlayer": seat.starts,
            "newPlayer": seat.first_play,
        }

    def _runner(self, player: Player) -> Record:
        who = self.player(player)["id"]
        return {"playerRefId": who, "score": "", "winner": False, "metaData": '{"isNpc":1}'}

    def _game(self, own: GroupGame) -> Record:
        game, way = own.facts, own.way
        lists = {"GameAddedBoards": "boards", "GameAddedRoles": "roles"}
        about = {name: own.own_facts[of] for name, of in lists.items() if of in own.own_facts}
        return self._record(
            "games",
            own.uuid,
            name=own.name,
            bggId=game.bgg_id or 0,
            bggName=game.name,
            bggYear=game.year or 0,
            cooperative=way.cooperative,
            highestWins=way.scoring != "lowest",
            noPoints=way.scoring not in ("highest", "lowest"),
            usesTeams=way.uses_teams,
            isBaseGame=int(not game.is_expansion),
            isExpansion=int(game.is_expansion),
            minPlayerCount=game.min_players or 0,
            maxPlayerCount=game.max_players or 0,
            minPlayTime=game.min_minutes or 0,
            maxPlayTime=game.max_minutes or 0,
            minAge=game.min_age or 0,
            designers=", ".join(own.own_facts.get("designers", [])),
            metaData=json.dumps(about),
            copies=[],
        )

    def _named(self, kind: str, name: str, **fields: Any) -> Any:
        """The file's id for something that has only a name. Its UUID is the same in every file."""
        id = uuid5(self.group.uuid, f"{kind}:{name}")
        return self._record(kind, id, name=name, **fields)["id"]

    def _record(self, kind: str, id: UUID, **fields: Any) -> Record:
        records = self.lists[kind]
        if id not in records:
            identity = {"id": len(records) + 1, "uuid": str(id), "modificationDate": self.now}
            records[id] = identity | fields
        return records[id]


def _name_teams(records: list[Record], seats: list[SeatSummary]) -> Record:
    """As the app does: the team's name is the `role`, and a member's own is the `teamRole`.

    Gives what an import needs to know to tell the two apart again.
    """
    are_roles = all(seat.roles[:1] == [seat.side] for seat in seats if seat.side)
    for record, seat in zip(records, seats, strict=True):
        own = seat.roles[1:] if are_roles and seat.side else seat.roles
        record |= {"role": seat.side or "", "teamRole": JOINER.join(own)} if seat.team else {}
    return {"namesTeams": True, "namesAreRoles": are_roles}


def _json(value: Record) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
