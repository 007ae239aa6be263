"""An import, its preview and its report as the API gives them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from ledger.models import Import
from ledger.transfer import import_jobs
from ledger.transfer.formats.questions import Question
from ledger.transfer.importing.asking import answers_to
from ledger.transfer.importing.tastes import taster_in
from ledger.transfer.importing.wording import worded
from ledger.web.api_output import Output, texts


class FindingSerializer(Output):
    code = serializers.CharField()
    text = serializers.CharField()
    count = serializers.IntegerField()
    where = texts()


class ReportSerializer(Output):
    added = serializers.IntegerField()
    already_there = serializers.IntegerField()
    changed = serializers.IntegerField()
    skipped = FindingSerializer(many=True, source="skipped_findings")
    remarks = FindingSerializer(many=True, source="remark_findings")
    left_behind = FindingSerializer(many=True, source="left_behind_findings")
    extras = FindingSerializer(many=True, source="extra_findings")
    error = serializers.CharField()


class ImportSamplePlaySerializer(Output):
    heading = serializers.CharField()
    seats = serializers.CharField()


class ImportAnswerSerializer(Output):
    choices = serializers.DictField(source="answer.choices", help_text="Send these to give it.")
    title = serializers.CharField()
    totals = serializers.CharField()
    plays = ImportSamplePlaySerializer(many=True, help_text="A few, as they would be read.")


class ImportQuestionSerializer(Output):
    choice = serializers.CharField(help_text="The field that answers it.")
    example = serializers.CharField()
    text = serializers.SerializerMethodField()
    answers = serializers.SerializerMethodField()

    @extend_schema_field(ImportAnswerSerializer(many=True))
    def get_answers(self, question: Question) -> Any:
        return ImportAnswerSerializer(answers_to(question, self.context["group"]), many=True).data

    def get_text(self, question: Question) -> str:
        return worded(question)


class ImportColumnSerializer(Output):
    number = serializers.IntegerField()
    title = serializers.CharField()
    role = serializers.CharField()
    examples = texts()


class ImportReadingSerializer(Output):
    layout = serializers.CharField(allow_null=True)
    sheet = serializers.CharField()
    sheets = texts()
    games = texts()
    encoding = serializers.CharField(help_text="Empty for Unicode.")
    dates = serializers.CharField(allow_null=True)
    cells = serializers.CharField(allow_null=True)
    columns = ImportColumnSerializer(many=True)
    questions = ImportQuestionSerializer(many=True)


class ImportMatchSerializer(Output):
    key = serializers.CharField()
    name = serializers.CharField(help_text="As the file has it.")
    id = serializers.UUIDField(allow_null=True, help_text="Null if it will be new.")
    known_as = serializers.CharField()


class ImportSeatSerializer(Output):
    name = serializers.CharField()
    score = serializers.CharField()
    place = serializers.IntegerField(allow_null=True)
    won = serializers.BooleanField()


class ImportPlaySerializer(Output):
    game = serializers.CharField()
    day = serializers.DateField(allow_null=True)
    seats = ImportSeatSerializer(many=True)


class ImportPlayerCountSerializer(Output):
    id = serializers.UUIDField(allow_null=True, help_text="Null if it is not the group's yet.")
    name = serializers.CharField()
    plays = serializers.IntegerField()
    wins = serializers.IntegerField()


class ImportSharedPlayerSerializer(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    names = texts()
    plays_together = serializers.IntegerField(
        help_text="In these, all but the first of the names would become guests."
    )


class ImportTalliesSerializer(Output):
    """The file's plays, new or not, as statistics will count them."""

    plays = serializers.IntegerField()
    undated = serializers.IntegerField()
    uncounted = serializers.IntegerField(
        help_text="Left out of statistics, still going or voided. The fields below leave them out."
    )
    without_winner = serializers.IntegerField()
    lost_or_drawn = serializers.IntegerField(help_text="Of those without a winner.")
    players = ImportPlayerCountSerializer(many=True, help_text="The busiest first.")
    shared_players = ImportSharedPlayerSerializer(
        many=True, help_text="Players to whom several of the file's names are matched."
    )


class PreviewSerializer(Output):
    report = ReportSerializer()
    first_day = serializers.DateField(allow_null=True)
    last_day = serializers.DateField(allow_null=True)
    tallies = ImportTalliesSerializer(allow_null=True)
    new_players = texts()
    known_players = texts()
    new_games = texts()
    players = ImportMatchSerializer(many=True)
    games = ImportMatchSerializer(many=True)
    first_plays = ImportPlaySerializer(many=True)
    lookalikes = serializers.IntegerField()
    tastes_of = serializers.CharField(help_text="Who gets its ratings and marks, by name.")
    reading = ImportReadingSerializer(allow_null=True, help_text="Only for a spreadsheet.")


class ImportSerializer(serializers.ModelSerializer[Import]):
    id = serializers.UUIDField(source="uuid")
    choices = serializers.DictField()
    choices_mark = serializers.SerializerMethodField()
    preview = serializers.SerializerMethodField()
    report = serializers.SerializerMethodField()
    tastes_of = serializers.SerializerMethodField()

    class Meta:
        model = Import
        fields = (
            *("id", "file_name", "format", "status", "created_at", "total", "done"),
            *("choices", "choices_mark", "preview", "report", "tastes_of"),
        )

    def get_choices_mark(self, job: Import) -> str:
        """It changes with `choices`."""
        return import_jobs.mark_of_choices(job)

    @extend_schema_field(PreviewSerializer(allow_null=True))
    def get_preview(self, job: Import) -> Any:
        """Only until it is started, and not in the list."""
        preview = None if self.parent else import_jobs.preview(job)
        return preview and PreviewSerializer(preview, context={"group": job.group}).data

    def get_tastes_of(self, job: Import) -> str | None:
        """The name of the player whose ratings and marks it brought. Not in the list."""
        return None if self.parent else taster_in(job)

    @extend_schema_field(ReportSerializer)
    def get_report(self, job: Import) -> Any:
        return ReportSerializer(import_jobs.report_of(job)).data
