"""What an adapter replies: the fields of a reply, and holding one to its type."""

from collections.abc import Iterator, Mapping
from functools import cache
from types import GenericAlias, NoneType
from typing import TypedDict, get_args, get_origin, get_type_hints, is_typeddict

import msgspec

from caravan_engine.observation import Observation, Reply

Answer = Mapping[str, object]
"""A JSON object from an adapter, which may or may not be a `Reply`."""


class WrongShape(Exception):
    """An answer is no reply; the message says where and why."""


def _fields(kind: object, prefix: str = "") -> Iterator[str]:
    if is_typeddict(kind):
        for name, inner in get_type_hints(kind).items():
            yield prefix + name
            yield from _fields(inner, f"{prefix}{name}.")
    for inner in get_args(kind):
        yield from _fields(inner, prefix + "*." * (get_origin(kind) is dict))


FIELDS = ("refused", *_fields(Observation))
"""Such as `turn`, `capture.by` and `enemies.*.phase`."""


_ANY_WORDS = {
    "refused": str | None,
    "capture.cause": str,
    "enemies.*.mode": str,
    "stars": list[str],
}


def stripped(answer: Answer, ignored: tuple[str, ...] = (), has_own_words: bool = False) -> Answer:
    """The reply without its ignored and unknown fields. Raises `WrongShape` if it is no reply.

    With words of its own, any string will do for a reason, a cause, a mode or a star.
    """
    try:
        return msgspec.convert(answer, _reply_type(ignored, has_own_words))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise WrongShape(str(error).replace("$.", "").replace("[...]", ".*")) from None


@cache
def _reply_type(ignored: tuple[str, ...], has_own_words: bool) -> type[Answer]:
    """`Reply`, less the ignored fields."""

    def without(kind: object, prefix: str) -> object:
        if has_own_words and prefix[:-1] in _ANY_WORDS:
            return _ANY_WORDS[prefix[:-1]]
        if is_typeddict(kind):
            fields = {
                name: without(inner, "" if inner is Observation else f"{prefix}{name}.")
                for name, inner in get_type_hints(kind).items()
                if prefix + name not in ignored
            }
            return TypedDict("Partial", fields)  # type: ignore[operator]
        arguments = get_args(kind)
        if get_origin(kind) is dict:
            return GenericAlias(dict, (str, without(arguments[1], f"{prefix}*.")))
        if arguments[1:] == (NoneType,):
            return without(arguments[0], prefix) | None  # type: ignore[operator]
        return kind

    return without(Reply, "")  # type: ignore[return-value]
