from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("analytics", "0004_reviews"),
    ]

    operations = [
        migrations.AddField(
            model_name="feat",
            name="printing",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grouptotals",
            name="feats_printing",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grouptotals",
            name="ratings_printing",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grouptotals",
            name="written",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="printing",
            field=models.BigIntegerField(default=0),
        ),
    ]
