"""The step that someone most likely meant, filled in with the ids and numbers that they wrote."""

import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher

from caravan_rules.formats.documents.text import listed

from .blanks import BLANKS, WHO, Category, read_who
from .phrases import BLANK_NAME, Keyword, Phrase
from .setup import Setup

_MOST_CHARACTERS = 200
_SAME_KEYWORD_BONUS = 0.2


def nearest_step(
    setup: Setup, keyword: Keyword | None, text: str, phrases: Iterable[Phrase]
) -> str:
    """A whole line, with its keyword. A blank for which the text has nothing stays in capitals."""
    text = text[:_MOST_CHARACTERS].removesuffix(".")
    mentions = _mentions(setup, text)

    def likeness(phrase: Phrase) -> float:
        filled = _filled(phrase, mentions)
        by_letters = SequenceMatcher(None, filled, text.lower()).ratio()
        by_words = SequenceMatcher(None, _stems(filled), _stems(text.lower())).ratio()
        return by_letters + by_words + _SAME_KEYWORD_BONUS * (phrase.keyword == keyword)

    best = max(phrases, key=likeness)
    return f"{best.keyword} {_filled(best, mentions)}"


def _stems(text: str) -> list[str]:
    return sorted(word[:4] for word in re.findall(r"\w+", text) if word not in ("the", "a"))


def _mentions(setup: Setup, text: str) -> dict[Category, list[str]]:
    mentions: dict[Category, list[str]] = defaultdict(list)
    for word in re.findall(WHO, text):
        if word.isdecimal():
            mentions["number"].append(word)
        for category, ids in setup.ids().items():
            if read_who(word) in ids:
                mentions[category].append(word)
    return mentions


def _filled(phrase: Phrase, mentions: dict[Category, list[str]]) -> str:
    unused = {category: iter(words) for category, words in mentions.items()}

    def fill(name: re.Match[str]) -> str:
        blank = BLANKS[name[0]]
        if blank.category not in unused:
            return name[0]
        words = unused[blank.category]
        return (listed(words) if blank.is_list else next(words, "")) or name[0]

    plural = "" if mentions.get("number") == ["1"] else "s"
    verb = "are" if mentions.get("figure", [])[1:] else "is"
    return BLANK_NAME.sub(fill, phrase.wording.replace("(s)", plural).replace("is/are", verb))
