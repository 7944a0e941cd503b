"""The protocol's requests as JSON. The reply is `caravan_engine.observation.Reply`."""

from typing import Literal, TypedDict

from .levels.filled import FilledLevel


class MoveRequest(TypedDict):
    op: Literal["move"]
    figure: str
    to: str


class ThrowRequest(TypedDict):
    op: Literal["throw"]
    figure: str
    at: str


class WaitRequest(TypedDict):
    op: Literal["wait"]


class UndoRequest(TypedDict):
    op: Literal["undo"]


CommandRequest = MoveRequest | ThrowRequest | WaitRequest | UndoRequest


class PreviewRequest(TypedDict):
    op: Literal["preview"]
    command: CommandRequest


GameRequest = CommandRequest | PreviewRequest
"""What can be asked of a game that is loaded."""


class LoadRequest(TypedDict):
    op: Literal["load"]
    level: FilledLevel


class HelloRequest(TypedDict):
    op: Literal["hello"]
    protocol: int
    rules_version: int


Request = HelloRequest | LoadRequest | GameRequest
