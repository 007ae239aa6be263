"""Turn order, and per-seat values in immutable states."""

from typing import TypeVar

T = TypeVar("T")


def next_seat(order: tuple[int, ...], seat: int) -> int:
    return order[(order.index(seat) + 1) % len(order)]


def others(order: tuple[int, ...], seat: int | None) -> tuple[int, ...]:
    """Every other seat, in turn order. The order does not rotate, so buttons keep their places."""
    return tuple([other for other in order if other != seat])


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """One past the last index adds a value."""
    return (*values[:index], value, *values[index + 1 :])
