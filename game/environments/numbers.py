"""Turns the parts of a view into a fixed count of numbers."""

import functools
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from msgspec import inspect

Numbers = list[float]


def one_hot(value: object, among: Iterable[object]) -> Numbers:
    return [float(each == value) for each in among]


def counted(items: Iterable[Hashable], among: Iterable[Hashable]) -> Numbers:
    counts = Counter(items)
    return [counts[each] for each in among]


def plain_fields(struct: object, kind: type | None = None) -> Numbers:
    """Its numbers, switches, enums and hexes, in order. `kind` is for one that may be None."""
    return [
        number
        for name, encode in _encoders(kind or type(struct))
        for number in encode(getattr(struct, name, None))
    ]


@functools.cache
def _encoders(kind: type) -> list[tuple[str, Callable[[Any], Numbers]]]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return [(field.name, encode) for field in info.fields if (encode := _encoder(field.type))]


def _encoder(kind: inspect.Type) -> Callable[[Any], Numbers] | None:
    """What is missing is -1, or no member of its enum."""
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, inspect.NoneType())):
            return _encoder(inner)
        case inspect.IntType() | inspect.BoolType():
            return lambda value: [-1 if value is None else value]
        case inspect.EnumType(cls=members):
            return functools.partial(one_hot, among=members)
        case inspect.NamedTupleType(fields=(inspect.Field(name="q"), _)):
            return lambda place: [1, *place] if place else [0, 0, 0]
    return None
