"""Remembers the checks that passed, under keys that hold all that can change a result."""
