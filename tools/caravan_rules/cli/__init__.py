"""The `caravan` command: one thin module a subcommand."""
