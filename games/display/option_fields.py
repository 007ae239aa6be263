"""Describe an engine's options so that one form can ask for any game's."""

import re
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from msgspec import inspect

from games.display.engine_templates import own_template
from games.display.wording import Wording
from games.engines.contract import plain
from games.engines.errors import Malformed
from games.engines.messages import say
from games.engines.registry import PACKAGES, AnyEngine
from games.plumbing.names import search_key

LONGEST_MENU = 20


@dataclass(frozen=True)
class OptionField:
    """A tick box where there are no `choices`; otherwise a menu, or a row of them for a list."""

    name: str
    label: str
    default: Any
    choices: list[tuple[Any, str]]
    editor: str | None = None
    """The game's own template for it, `games/<slug>/option_<name>.html`, if there is one."""

    limits: tuple[int, int] | None = None
    """For a number that is typed in, or left blank where the option may be None."""
    editions: tuple[tuple[Any, str], ...] = ()
    """The values under which the game has another name, so a table must see which it has."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.default, list)


def option_fields(engine: AnyEngine) -> list[OptionField]:
    wording, defaults = Wording(engine), plain(engine.read_options({}))
    struct = inspect.type_info(engine.options_type)
    assert isinstance(struct, inspect.StructType)
    fields = []
    for field in struct.fields:
        editor = own_template(engine.slug, f"option_{field.name}.html")
        label = wording.text(say(f"option.{field.name}"))
        limits = _limits(field.type)
        choices = [] if editor or limits else _choices(field.type, wording)
        named = _editions(engine).items()
        editions = tuple((each[field.name], name) for name, each in named if field.name in each)
        default = defaults[field.name]
        fields.append(OptionField(field.name, label, default, choices, editor, limits, editions))
    return fields


def options_meant(engine: AnyEngine, name: str, typed: str) -> dict[str, Any]:
    """Those of the edition whose name was typed or begun, unless the game's own begins so too."""
    key = search_key(typed)
    if search_key(name).startswith(key):
        return {}
    editions = _editions(engine).items()
    return next((options for each, options in editions if search_key(each).startswith(key)), {})


def _editions(engine: AnyEngine) -> dict[str, dict[str, Any]]:
    entry = PACKAGES[engine.slug].entry if engine.slug in PACKAGES else None
    return entry.options_by_name if entry else {}


def checked_options(engine: AnyEngine, sent: dict[str, Any]) -> dict[str, Any]:
    """The options in full. A fault in one that the form asks for is told in the form's words."""
    try:
        options: dict[str, Any] = plain(engine.read_options(sent))
    except Malformed as error:
        named = re.search(r"at `\$\.(\w+)", str(error))
        field = named and next((f for f in option_fields(engine) if f.name == named[1]), None)
        if not field:
            raise
        if field.limits:
            reason = _("“%(name)s” must be a whole number from %(least)s to %(most)s.")
            limits = {"least": field.limits[0], "most": field.limits[1]}
            raise Malformed(reason % {"name": field.label, **limits}) from None
        reason = _("The game cannot be played with “%(name)s” set like that.")
        raise Malformed(reason % {"name": field.label}) from None
    return options


def _limits(kind: inspect.Type) -> tuple[int, int] | None:
    match kind:
        case inspect.UnionType(types=[inspect.IntType(ge=int(least), le=int(most)), _none]):
            return least, most
        case inspect.IntType(ge=int(least), le=int(most)) if most - least > LONGEST_MENU:
            return least, most
    return None


def _choices(kind: inspect.Type, wording: Wording) -> list[tuple[Any, str]]:
    match kind:
        case inspect.BoolType():
            return []
        case inspect.VarTupleType(item_type=item):
            return _choices(item, wording)
        case inspect.LiteralType(values=values):
            return [(v, wording.term(v) if isinstance(v, str) else str(v)) for v in values]
        case inspect.IntType(ge=int(least), le=int(most)):
            return [(number, str(number)) for number in range(least, most + 1)]
    raise TypeError(f"The options form cannot ask for {kind}.")
