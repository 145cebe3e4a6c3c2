"""From lines of `key = value` to a Problem, and each key in words."""
