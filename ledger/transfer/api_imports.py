"""Imports."""

from typing import Any, get_args

import msgspec
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.plumbing.api_input import Input
from ledger.access.locked_nights import require_undoable
from ledger.models import Import, Role
from ledger.transfer import bgg_account, import_jobs
from ledger.transfer.api_import_output import ImportSerializer
from ledger.transfer.formats import upload
from ledger.transfer.formats.bgstats import link_text
from ledger.transfer.formats.choices import Blanks, Cells, Choices, Dates, DecimalMark
from ledger.transfer.importing.wording import ROLES
from ledger.web.api_views import GroupView
from ledger.web.request_checks import BodyParser


class Upload(Input):
    """Exactly one of `file`, `text` and `bgg_user`."""

    file = serializers.FileField(allow_empty_file=True, required=False)
    text = serializers.CharField(
        required=False,
        trim_whitespace=False,
        help_text="Cells pasted from a spreadsheet, or a link that carries a play to BG Stats.",
    )
    bgg_user = serializers.CharField(
        required=False, max_length=100, help_text="Fetch this BoardGameGeek account’s plays."
    )
    bgg_part = serializers.ChoiceField(
        list(bgg_account.PARTS),
        required=False,
        help_text="With `bgg_user`: `collection` fetches its copies, ratings and marks instead.",
    )


def _text(help_text: str) -> serializers.CharField:
    return serializers.CharField(allow_blank=True, max_length=200, help_text=help_text)


def _matches(what: str) -> serializers.DictField:
    help_text = f"By the keys in the preview: the id of a {what}, or null for a new one."
    return serializers.DictField(child=serializers.UUIDField(allow_null=True), help_text=help_text)


class ImportChoices(Input):
    game = _text("For rows that name none.")
    cells = serializers.ChoiceField(get_args(Cells), allow_null=True)
    dates = serializers.ChoiceField(get_args(Dates), allow_null=True)
    decimal = serializers.ChoiceField(get_args(DecimalMark), allow_null=True)
    encoding = _text("Such as Windows-1250.")
    sheet = _text("A workbook’s sheet. Changing it forgets `columns`.")
    columns = serializers.DictField(
        child=serializers.ChoiceField(list(ROLES)),
        help_text="What a column holds, by its header or by its number, as in `#3`.",
    )
    me = _text("Whose log it is, where it names only their opponents.")
    absent = _text("What stands under the name of somebody who did not play.")
    blanks = serializers.ChoiceField(get_args(Blanks), allow_null=True)
    confirm = serializers.BooleanField(
        help_text="Take the columns by their headers and by `columns`, whatever speaks against it."
        " Setting it to false, like changing `sheet`, forgets the answers about columns."
    )
    players = _matches("player")
    games = _matches("game")
    owner = _text(
        "Whose the file’s copies are: a player’s name or id, a key from the preview’s `players`,"
        " or `group`. Its ratings and marks are that player’s too, unless `tastes_of` or the file"
        " says whose they are."
    )
    tastes_of = _text(
        "Whose the file’s ratings and marks are: a player’s name or id, a key from the preview’s"
        " `players`, or `nobody`."
    )
    skip_lookalikes = serializers.BooleanField()


class ImportStart(Input):
    choices_mark = serializers.CharField(
        required=False, help_text="That of the preview you saw. Another one is refused."
    )


class Imports(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[Import]):
    model, serializer_class = Import, ImportSerializer
    parser_classes = (MultiPartParser, BodyParser)
    roles = dict.fromkeys(("list", "retrieve"), Role.MEMBER)

    @extend_schema(request=Upload)
    def create(self, request: Request, **path: Any) -> Response:
        """Get a preview; an account’s comes later. Nothing is imported until you start it."""
        given = self.read(Upload)
        part = given.pop("bgg_part", "plays")
        if len(given) != 1:
            raise Refusal(_("Give a file, pasted cells or a BoardGameGeek account, and only one."))
        if account := given.get("bgg_user"):
            return self.show(bgg_account.ask_for(self.group, self.account, account, part), 201)
        if text := given.get("text"):  # a box drops the line break that shows it is whole
            file = f"{text}\n".encode()
            is_link = link_text.recognises(upload.Upload(file))
            name = _("Pasted link") if is_link else _("Pasted cells")
        else:
            name, file = given["file"].name, given["file"]
        return self.show(import_jobs.stage(self.group, self.account, name, file), 201)

    @extend_schema(request={"application/json": ImportChoices})
    def partial_update(self, request: Request, **path: Any) -> Response:
        """Answer the preview’s questions, or change how the file is read. The rest stays."""
        job, changes = self.get_object(), self.read(ImportChoices, partial=True)
        is_anew = "sheet" in changes or changes.get("confirm") is False
        choices = job.choices | ({"columns": {}, "confirm": False} if is_anew else {})
        if "sheet" in changes and choices.get("game", "") in choices.get("sheet", ""):
            choices["game"] = ""  # it came from the name of the sheet that is left
        for name, value in changes.items():
            choices[name] = choices.get(name, {}) | value if isinstance(value, dict) else value
        import_jobs.choose(job, msgspec.convert(choices, Choices))
        return self.show(job)

    def destroy(self, request: Request, **path: Any) -> Response:
        """Discard an import that has not been started."""
        import_jobs.discard(self.get_object())
        return Response(status=204)

    @extend_schema(request={"application/json": ImportStart}, responses={202: ImportSerializer})
    @action(detail=True, methods=["post"])
    def start(self, request: Request, **path: Any) -> Response:
        job = self.get_object()
        # Programs send this request with any body, which 0.1.0 did not look at.
        has_mark = "json" in request.content_type and "choices_mark" in request.data
        seen = self.read(ImportStart)["choices_mark"] if has_mark else None
        is_waiting = job.status == Import.Status.PREVIEW
        if seen and is_waiting and seen != import_jobs.mark_of_choices(job):
            raise Refusal(_("This preview has been changed elsewhere. Reload it, and look again."))
        import_jobs.start(job)
        return self.show(job, 202)

    @extend_schema(request=None, responses={202: ImportSerializer})
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, **path: Any) -> Response:
        require_undoable(job := self.get_object(), self.member)
        import_jobs.undo(job)
        return self.show(job, 202)
