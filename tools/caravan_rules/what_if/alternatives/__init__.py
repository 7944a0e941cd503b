"""The alternatives, in the order of spec/questions.md."""

from caravan_rules.what_if.alternative import Alternative

from .alarm_only import ALARM_ONLY
from .chaser_captures import CHASER_CAPTURES
from .fixed_numbers import FIXED_NUMBERS
from .sight_last import SIGHT_LAST
from .turn_only import SENTRIES_TURN_ONLY, TURN_ONLY
from .waiting import ALWAYS_WAIT, NEVER_WAIT

ALTERNATIVES: dict[str, Alternative] = {
    alternative.name: alternative
    for alternative in (
        *(SIGHT_LAST, ALARM_ONLY, CHASER_CAPTURES, TURN_ONLY, SENTRIES_TURN_ONLY),
        *(FIXED_NUMBERS, ALWAYS_WAIT, NEVER_WAIT),
    )
}
