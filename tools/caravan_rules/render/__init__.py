"""Boards and turns as text and as pictures."""
