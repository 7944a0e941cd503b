"""The option of the commands that read whole folders of levels."""

import click

exclude_option = click.option(
    "--exclude",
    multiple=True,
    metavar="PATTERN",
    help="In folders and campaigns, leave out the files and folders that match, such as `drafts` "
    "or `'old-*.yaml'`. May be repeated.",
)
