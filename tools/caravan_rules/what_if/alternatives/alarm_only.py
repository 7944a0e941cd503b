"""No enemy's sight captures."""

from caravan_engine.alert import raise_alert
from caravan_engine.level import Level
from caravan_engine.state import Active
from caravan_engine.turn import SightCheck
from caravan_rules.what_if.alternative import Alternative, steps_with


def raise_alarm(level: Level, enemy: Active) -> Active:
    return raise_alert(level, enemy) or enemy


ALARM_ONLY = Alternative(
    "alarm-only",
    "Being seen is never capture: a chaser gives chase, and the others only raise the alarm.",
    ("sight.capture",),
    steps=steps_with(SightCheck(raise_alarm)),
)
