"""How the rows of one model go into an archive, and come out of one."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import msgspec
from django.db import models
from django.utils.translation import gettext as _

from ledger.models import Group, Import
from ledger.transfer.archive.layout import Fault
from ledger.transfer.archive.values import field_at, read_value, value_of

Record = dict[str, Any]
Row = Any
Model = type[models.Model]


class Unfit(Exception):
    """The record cannot be stored in this group, as when a row that it names was deleted here."""


@dataclass
class Arrival:
    """What an archive is being imported with."""

    job: Import
    ids: Mapping[Model, set[UUID]] = field(default_factory=dict)
    """Of all that the archive holds."""
    read_file: Callable[[str], bytes] | None = None

    @property
    def group(self) -> Group:
        return self.job.group


@dataclass(frozen=True)
class Table:
    name: str
    model: Model
    fields: Mapping[str, str]
    """The format's name for each field, then the model's. The first is a record's identity."""
    shapes: Mapping[str, Any] = field(default_factory=dict)
    """Types that say more about a value than its model field does."""
    texts: Mapping[str, Any] = field(default_factory=dict)
    """The types of fields that hold JSON as text."""
    lasting: bool = False
    """Events or other imports may name its rows, so undoing an import leaves them."""
    sparse: tuple[str, ...] = ()
    """Fields that a record lacks while they are empty or at their default, so that it keeps the
    digest that it had before there were such fields."""

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"

    def key_of(self, record: Record) -> str:
        return str(record[next(iter(self.fields))])

    def rows(self, group: Group) -> models.QuerySet[Any]:
        direct = [field_at(self.model, path.partition(".")[0]) for path in self.fields.values()]
        links = {each.name for each in direct if each.many_to_one or each.one_to_one}
        rows = self.model._default_manager.filter(group=group).order_by("pk")
        return rows.select_related(*links or [None])

    def in_order(self, group: Group) -> Iterable[Row]:
        """A row comes after those that it names."""
        return self.rows(group).iterator()

    def find(self, group: Group, key: str) -> Row | None:
        return self.rows(group).filter(**{next(iter(self.fields.values())): key}).first()

    def dump(self, row: Row) -> Record:
        return self._lean({name: value_of(row, path) for name, path in self.fields.items()})

    def read(self, raw: Mapping[str, Any]) -> Record:
        """A field with a default may be absent: the archive may be older than the field."""
        if unknown := raw.keys() - self.fields.keys():
            raise Fault(_("there is no field “%(name)s”") % {"name": min(unknown)[:40]})
        record = {}
        for position, name in enumerate(self.fields):
            try:
                record[name] = self._read_field(name, raw, may_be_absent=position > 0)
            except Fault as fault:
                raise Fault(f"{name}: {fault}") from None
        return self._lean(record)

    def _lean(self, record: Record) -> Record:
        return {name: value for name, value in record.items() if not self._goes_unsaid(name, value)}

    def _goes_unsaid(self, name: str, value: Any) -> bool:
        if name not in self.sparse:
            return False
        default = field_at(self.model, self.fields[name]).get_default()
        return bool(value == default if default else not value)

    def _read_field(self, name: str, raw: Mapping[str, Any], may_be_absent: bool) -> Any:
        own = field_at(self.model, self.fields[name])
        if name in raw:
            value = read_value(own, raw[name], self.shapes.get(name))
        elif may_be_absent and (own.has_default() or own.null or own.blank or own.many_to_many):
            return [] if own.many_to_many else own.get_default()
        else:
            raise Fault(_("it is missing"))
        if name in self.texts and value:
            try:
                msgspec.json.decode(value, type=self.texts[name])
            except (msgspec.DecodeError, RecursionError) as error:
                raise Fault(error) from None
        return value

    def references(self, record: Record) -> Iterator[tuple[Model, UUID]]:
        for name, path in self.fields.items():
            if (own := field_at(self.model, path)).is_relation and record[name]:
                for id in record[name] if own.many_to_many else [record[name]]:
                    yield own.related_model, id

    def add(self, arrival: Arrival, record: Record) -> Row:
        row = self.model(group=arrival.group)
        self.fill(arrival.group, row, record)
        return row

    def change(self, arrival: Arrival, row: Row, record: Record) -> None:
        self.fill(arrival.group, row, record)

    def adopts(self, arrival: Arrival, row: Row) -> bool:
        """Whether a row that did not come from an archive gives way to one."""
        return False

    def withdraw(self, job: Import, row: Row) -> None:
        """Undo the adding of a lasting row, as far as that can be done."""

    def remove(self, row: Row) -> None:
        """Undo the adding of any other row."""
        row.delete()

    def fill(self, group: Group, row: Row, record: Record) -> None:
        sets = {}
        for name, path in self.fields.items():
            own = field_at(self.model, path)
            value = record[name] if name in record else own.get_default()
            if own.many_to_many:
                sets[path] = own.related_model.objects.filter(group=group, uuid__in=value)
            elif own.is_relation and value:
                setattr(row, path, named(own.related_model, group, value))
            else:
                setattr(row, path, value)
        row.save()
        for path, rows in sets.items():
            getattr(row, path).set(rows)


def named(model: Model, group: Group, id: UUID) -> Row:
    try:
        return model._default_manager.get(group=group, uuid=id)
    except models.ObjectDoesNotExist:
        raise Unfit from None


def digest_of(record: Record) -> str:
    return hashlib.sha256(msgspec.json.encode(record)).hexdigest()
