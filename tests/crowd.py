"""More players and games than a page lists."""

from django.db.models import F

from games.models import Game
from ledger.models import GroupGame, Player


def crowd(group, players=150, games=150):
    """They are called "Player 0" and "Game 0", and so on."""
    people = Player.objects.bulk_create(
        Player(group=group, name=f"Player {n}") for n in range(players)
    )
    group.player_set.filter(counts_as=None, erased=False).update(counts_as=F("pk"))
    boxes = Game.objects.bulk_create(
        Game(name=f"Game {n}", search_key=f"game{n}", listed=False) for n in range(games)
    )
    own = (GroupGame(group=group, game=box, uuid=box.uuid) for box in boxes)
    return people, GroupGame.objects.bulk_create(own)
