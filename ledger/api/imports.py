"""Imports."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.parsers import JSONParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from ledger.api.base import GroupView, Input
from ledger.api.play_output import Output, texts
from ledger.importers import jobs
from ledger.models import Import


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


class PreviewSerializer(Output):
    report = ReportSerializer()
    first_day = serializers.DateField(allow_null=True)
    last_day = serializers.DateField(allow_null=True)
    new_players = texts()
    known_players = texts()
    new_games = texts()


class ImportSerializer(serializers.ModelSerializer[Import]):
    id = serializers.UUIDField(source="uuid")
    preview = serializers.SerializerMethodField()
    report = serializers.SerializerMethodField()

    class Meta:
        model = Import
        fields = ("id", "file_name", "status", "created_at", "total", "done", "preview", "report")

    @extend_schema_field(PreviewSerializer(allow_null=True))
    def get_preview(self, job: Import) -> Any:
        """Only until it is started, and not in the list."""
        preview = None if self.parent else jobs.preview(job)
        return preview and PreviewSerializer(preview).data

    @extend_schema_field(ReportSerializer)
    def get_report(self, job: Import) -> Any:
        return ReportSerializer(jobs.report_of(job)).data


class Upload(Input):
    file = serializers.FileField(allow_empty_file=True)


class Imports(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[Import]):
    model, serializer_class = Import, ImportSerializer
    parser_classes = (MultiPartParser, JSONParser)

    @extend_schema(request={"multipart/form-data": Upload})
    def create(self, request: Request, **path: Any) -> Response:
        """Upload a file and get a preview. Nothing is imported until you start it."""
        file = self.read(Upload)["file"]
        return self.show(jobs.stage(self.group, self.account, file.name, file), 201)

    def destroy(self, request: Request, **path: Any) -> Response:
        """Discard an import that has not been started."""
        jobs.discard(self.get_object())
        return Response(status=204)

    @extend_schema(request=None, responses={202: ImportSerializer})
    @action(detail=True, methods=["post"])
    def start(self, request: Request, **path: Any) -> Response:
        jobs.start(job := self.get_object())
        return self.show(job, 202)

    @extend_schema(request=None, responses={202: ImportSerializer})
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, **path: Any) -> Response:
        jobs.undo(job := self.get_object())
        return self.show(job, 202)
