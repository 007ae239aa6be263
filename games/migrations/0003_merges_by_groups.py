from typing import Any

from django.db import migrations, models


def record_merges_from_archives(apps: Any, schema_editor: Any) -> None:
    """Importing an archive merged games without a record, which separating them needs."""
    merges = apps.get_model("games", "GameMerge").objects.using(schema_editor.connection.alias)
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    recorded = merges.filter(undone_at=None).values("game")
    for game in games.exclude(merged_into=None).exclude(pk__in=recorded):
        merges.create(
            game=game,
            into_id=game.merged_into_id,
            was_listed=False,
            by_group=True,
            copies_facts=False,
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0002_curation_search_and_sheets")]

    operations = [
        migrations.AddField(
            model_name="gamemerge",
            name="by_group",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(record_merges_from_archives, migrations.RunPython.noop),
    ]
