"""Level files, the drawn map, typed commands, observations and fixtures."""
