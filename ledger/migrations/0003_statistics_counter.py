from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ledger", "0002_shelf_seasons_and_guests"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="statistics_counter",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.RunSQL(
            "UPDATE ledger_group SET statistics_counter = counter", migrations.RunSQL.noop
        ),
    ]
