"""Known failures, each pinned to the cases that fail and to their wrong answers."""
