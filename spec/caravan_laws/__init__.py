"""Each rule of play as a law: a predicate over what an implementation was seen to do."""
