"""Feature files: the step vocabulary, and reading, running and recording scenarios."""
