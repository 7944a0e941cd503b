"""Looking for a difference beyond the fixtures: in random games, or in every state."""
