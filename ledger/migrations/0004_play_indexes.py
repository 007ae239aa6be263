import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ledger", "0003_statistics_counter"),
    ]

    operations = [
        migrations.AlterField(
            model_name="play",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="plays",
                to="ledger.groupgame",
            ),
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(fields=["group", "engine"], name="ledger_play_group_i_ed52f9_idx"),
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(fields=["game", "played"], name="ledger_play_game_id_17613a_idx"),
        ),
    ]
