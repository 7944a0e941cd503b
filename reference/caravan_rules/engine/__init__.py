"""The rules, and nothing else.

Read `level` and `state` for the nouns, then `turn`, which calls everything else. The other
modules are named like the pages of the spec. Every function is pure and trusts its level to be
well-formed.
"""
