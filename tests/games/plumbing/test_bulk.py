import datetime as dt

import pytest
from django.db import connection

from games.plumbing.bulk import FEW, ROWS_AT_ONCE, insert_all, unsaved, update_rows
from ledger.models import Label, Night, Player


@pytest.mark.parametrize("count", [1, FEW, 2 * ROWS_AT_ONCE + 1])
def test_inserted_rows_get_their_own_keys_and_read_back_the_same(group, count):
    group.label_set.create(kind=Label.Kind.TAG, text="gone", folded="gone").delete()
    texts = [f"局\t\\N 100%s {n}" for n in range(count)]
    places = [Label(group=group, kind=Label.Kind.PLACE, text=t, folded=t) for t in texts]
    nights = [
        Night(group=group, place=place, day=dt.date(2024, 2, 29), time=dt.time(19), locked=n == 1)
        if n % 3
        else Night(group=group)
        for n, place in enumerate(places)
    ]
    for rows in (places, nights):
        insert_all(rows, with_keys=True)
    stored = Label.objects.filter(kind="place").values_list("pk", "uuid", "text")
    assert set(stored) == {(place.pk, place.uuid, place.text) for place in places}
    columns = ("uuid", "place__text", "day", "time", "locked")
    assert list(Night.objects.order_by("pk").values_list(*columns)) == [
        (night.uuid, night.place and night.place.text, night.day, night.time, night.locked)
        for night in nights
    ]
    assert group.night_set.create().pk > nights[-1].pk
    connection.check_constraints()


def test_an_unsaved_row_is_what_the_model_would_make(group):
    def held(night):
        return {**vars(night), "_state": night._state.fields_cache, "uuid": None}

    place = Label(group=group, kind=Label.Kind.PLACE, text="Pub")
    for given in ({"group": group, "place": place, "locked": True}, {"group_id": 7, "place": None}):
        quick, usual = unsaved(Night, **given), Night(**given)
        assert held(quick) == held(usual)
    assert unsaved(Night).uuid != unsaved(Night).uuid
    with pytest.raises(TypeError, match="colour"):
        unsaved(Night, colour=1)


def test_only_the_named_rows_and_columns_are_updated(group):
    keys = [group.player_set.create(name=name, colour=1).pk for name in ("Ann", "Bo", "Cy")]
    update_rows(Player, {keys[0]: {"colour": 5, "retired": True}, keys[1]: {"name": "Di"}})
    rows = Player.objects.filter(pk__in=keys).order_by("pk")
    assert list(rows.values_list("name", "colour", "retired")) == [
        ("Ann", 5, True),
        ("Di", 1, False),
        ("Cy", 1, False),
    ]
