"""The type of every option that is a length of time."""

import math

import click


class Seconds(click.FloatRange):
    """More than 0, and no `nan`: no range keeps that out, and no clock would ever pass it."""

    def __init__(self, most: float | None = None) -> None:
        super().__init__(0, most, min_open=True)

    def convert(
        self, value: float, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        seconds: float = super().convert(value, param, ctx)
        if math.isnan(seconds):
            self.fail("nan is not a number of seconds.", param, ctx)
        return seconds
