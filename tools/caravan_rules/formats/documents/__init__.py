"""Files as text, YAML and JSON as trees that know their lines, and errors that say where."""
