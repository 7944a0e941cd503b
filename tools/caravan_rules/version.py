"""The package's version, and the versions of what it reads and speaks."""

__version__ = "1.0.0"

FORMAT = 1  # levels, campaigns, fixtures and known-failure lists
PROTOCOL = 1
RULES_VERSION = 1
