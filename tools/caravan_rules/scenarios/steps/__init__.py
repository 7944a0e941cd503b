"""What each step does. features/README.md and features/design/README.md list them."""
