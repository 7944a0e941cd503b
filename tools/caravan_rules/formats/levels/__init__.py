"""Level files, the drawn map, and campaign files."""
