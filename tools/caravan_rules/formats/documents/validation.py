"""Holding JSON from outside to one of our types."""

from typing import TypeVar

import msgspec

from .errors import input_error

T = TypeVar("T")


def whole_or_float(literal: str) -> int | float:
    """For `json.loads(parse_float=...)`: numbers compare by value, so `1.0` is the integer 1."""
    number = float(literal)
    return int(number) if number.is_integer() else number


def checked(data: object, kind: type[T], file: str, hint: str = "") -> T:
    """The data as that type, without the fields that the type does not know."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$.")
        message = cause[:1].lower() + cause[1:]
        raise input_error(file, place.removesuffix("`") or None, message, hint) from None
