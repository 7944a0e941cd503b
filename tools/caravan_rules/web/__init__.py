"""The playable page and the living manual."""
