"""The form that edits one game."""

from typing import Any

from django import forms
from django.contrib import admin
from django.forms.models import BaseInlineFormSet
from django.utils.translation import gettext_lazy as _

from games.admin.languages import InLanguages
from games.admin.searching import PickGames
from games.curation.covers import encode_cover
from games.engines.registry import ENGINES
from games.models import Cover, Game, GameName, GameRole, GameVariant, RuleLink, Trait


class NameInline(InLanguages[GameName, Game]):
    model, extra = GameName, 0
    verbose_name, verbose_name_plural = _("name"), _("other names")


class RolesWithSides(BaseInlineFormSet[GameRole, Game, Any]):
    def clean(self) -> None:
        """A role's side is one of the game's, and is spelt as that is."""
        super().clean()
        kept = (form for form in self.forms if form.is_valid() and form not in self.deleted_forms)
        roles = {form: form.instance for form in kept}
        sides = [role.name for role in roles.values() if role.is_side]
        for form, role in roles.items():
            if role.side and (role.is_side or role.side not in sides):
                reason = _("Leave it empty, or copy the name of another row that names a team.")
                form.add_error("side", reason)


class RoleInline(admin.TabularInline[GameRole, Game]):
    model, extra, formset = GameRole, 0, RolesWithSides


class VariantInline(admin.TabularInline[GameVariant, Game]):
    model, extra = GameVariant, 0


class RuleLinkInline(InLanguages[RuleLink, Game]):
    model, extra = RuleLink, 0


def _engine_choices() -> list[tuple[str, Any]]:
    return [("", _("None")), *((slug, slug) for slug in ENGINES)]


def cover_from(upload: Any) -> Cover | forms.ValidationError:
    """Worked out once for an upload, so that the view can ask before its transaction begins."""
    if not hasattr(upload, "as_cover"):
        try:
            upload.as_cover = encode_cover(upload)
        except forms.ValidationError as error:
            upload.as_cover = error
    found: Cover | forms.ValidationError = upload.as_cover
    return found


class GameForm(forms.ModelForm[Game]):
    engine_slug = forms.ChoiceField(label=_("Engine"), required=False, choices=_engine_choices)
    traits = forms.ModelMultipleChoiceField(
        Trait.objects.all(), label=_("Traits"), required=False, widget=forms.CheckboxSelectMultiple
    )
    expands = forms.ModelMultipleChoiceField(
        Game.objects.all(),
        label=_("Expands"),
        required=False,
        widget=PickGames(Game._meta.get_field("expands"), admin.site),
    )
    new_cover = forms.FileField(
        label=_("New cover"),
        required=False,
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
        help_text=_("A picture that you have the right to show. It is made smaller."),
    )
    remove_cover = forms.BooleanField(label=_("Remove the cover"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        slug, field = self.instance.engine_slug, self.fields.get("engine_slug")
        if slug and slug not in ENGINES and isinstance(field, forms.ChoiceField):
            # Or saving any other change would take the engine off the game for good.
            missing = _("%(engine)s (not installed)") % {"engine": slug}
            field.choices = [*_engine_choices(), (slug, missing)]

    def clean_new_cover(self) -> Cover | None:
        upload = self.cleaned_data["new_cover"]
        cover = cover_from(upload) if upload else None
        if isinstance(cover, forms.ValidationError):
            raise cover
        return cover

    def clean_expands(self) -> Any:
        if self.instance in self.cleaned_data["expands"]:
            raise forms.ValidationError(_("A game cannot expand itself."))
        return self.cleaned_data["expands"]

    def save(self, commit: bool = True) -> Game:
        game, said = self.instance, self.cleaned_data
        if cover := said["new_cover"]:
            cover.save()
        if cover or said["remove_cover"]:
            game.cover = cover
        if "listed" in self.changed_data:  # a game that a curator unlists needs no review
            game.left_private = not game.listed
        game.is_expansion |= bool(said["expands"])
        return super().save(commit)


FIELDSETS: Any = (
    (None, {"fields": ("name", "slug", "listed", "summary")}),
    (
        _("On the box"),
        {
            "fields": (
                "designers",
                ("year", "min_age"),
                ("min_players", "max_players"),
                ("min_minutes", "max_minutes"),
                ("weight", "bgg_id"),
                "is_expansion",
                "expands",
            )
        },
    ),
    (_("What it is like"), {"fields": ("categories", "mechanics", "traits", "text_dependence")}),
    (_("Cover"), {"fields": ("shown_cover", "new_cover", "remove_cover")}),
    (
        _("Logging"),
        {
            "description": _("Defaults for new plays. Logged results never change."),
            "fields": (
                *("scoring", "cooperative", "uses_teams", "campaign", "run_as"),
                *("engine_slug", "score_sheets"),
            ),
        },
    ),
)
