"""A subcommand's arguments as they were typed, for the checks that every subcommand gets."""

from copy import copy

import click

from caravan_rules.formats.documents.text import listed, quoted

TypedValues = dict[click.Parameter, list[str]]


def typed_values(context: click.Context, arguments: list[str]) -> TypedValues:
    """Every value of each parameter but the flags, even where click would keep only the last."""
    command = copy(context.command)
    command.params = [copy(parameter) for parameter in command.params]
    for parameter in command.params:
        parameter.multiple = isinstance(parameter, click.Option) and not parameter.is_flag
    parsed, _, _ = command.make_parser(context).parse_args(list(arguments))
    values: TypedValues = {}
    for parameter in context.command.params:
        match parsed.get(parameter.name or ""):
            case str(one):
                values[parameter] = [one]
            case [*several]:
                values[parameter] = several
    return values


def refuse_dropped_values(context: click.Context, values: TypedValues) -> None:
    for parameter, typed in values.items():
        if parameter.nargs == 1 and not parameter.multiple and len(set(typed)) > 1:
            given = listed(map(quoted, dict.fromkeys(typed)))
            message = f"{parameter.opts[-1]} takes one value, and was given {given}."
            raise click.UsageError(message, context)
