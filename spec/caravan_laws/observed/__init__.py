"""What the laws speak of: a level, the states that replies show, and the parts of a step."""
