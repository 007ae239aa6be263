"""What a shelf cost, and when. Currencies are never converted, and never added together."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from ledger.shelf.listing import Counted, Spending, spending


@dataclass(frozen=True)
class YearsSpending:
    year: int
    spent: Spending
    percent: int
    """Of the dearest year in its currency."""


@dataclass(frozen=True)
class Cost:
    currencies: list[tuple[Spending, list[YearsSpending]]]
    """Each total with its years, the latest first."""
    without_price: int
    without_day: int
    """Copies with a price, which are in a total but in no year."""


def cost_of(entries: Iterable[Counted]) -> Cost:
    """Of the copies that are owned now."""
    owned = [entry for entry in entries if entry.is_owned]
    priced = [entry for entry in owned if entry.copy.price is not None]
    bought = defaultdict(list)
    for entry in priced:
        if day := entry.copy.acquired_on:
            bought[day.year].append(entry)
    years = [(year, each) for year in sorted(bought)[::-1] for each in spending(bought[year])]
    return Cost(
        [(total, _in(total.currency, years)) for total in spending(priced)],
        without_price=len(owned) - len(priced),
        without_day=len(priced) - sum(map(len, bought.values())),
    )


def _in(currency: str, years: list[tuple[int, Spending]]) -> list[YearsSpending]:
    alike = [(year, spent) for year, spent in years if spent.currency == currency]
    most = max((spent.total for _year, spent in alike), default=0) or Decimal(1)
    return [YearsSpending(year, spent, round(100 * spent.total / most)) for year, spent in alike]
