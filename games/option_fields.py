"""Describe an engine's options so that one form can ask for any game's."""

from dataclasses import dataclass
from typing import Any

from msgspec import inspect

from games.engines.contract import plain
from games.engines.messages import say
from games.engines.registry import AnyEngine
from games.wording import Wording


@dataclass(frozen=True)
class OptionField:
    """A tick box where there are no `choices`; otherwise a menu, or a row of them for a list."""

    name: str
    label: str
    default: Any
    choices: list[tuple[Any, str]]

    @property
    def is_list(self) -> bool:
        return isinstance(self.default, list)


def option_fields(engine: AnyEngine) -> list[OptionField]:
    wording, defaults = Wording(engine), plain(engine.read_options({}))
    struct = inspect.type_info(engine.options_type)
    assert isinstance(struct, inspect.StructType)
    return [
        OptionField(
            field.name,
            wording.text(say(f"option.{field.name}")),
            defaults[field.name],
            _choices(field.type, wording),
        )
        for field in struct.fields
    ]


def _choices(kind: inspect.Type, wording: Wording) -> list[tuple[Any, str]]:
    match kind:
        case inspect.BoolType():
            return []
        case inspect.VarTupleType(item_type=item):
            return _choices(item, wording)
        case inspect.LiteralType(values=values):
            return [(v, wording.term(v) if isinstance(v, str) else str(v)) for v in values]
    raise TypeError(f"The options form cannot ask for {kind}.")
