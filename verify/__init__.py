"""The verification suite: the paper as printed, and the machinery that checks it."""

import time

IMPORTED_AT = time.time()
"""A source file that has changed since then may differ from the code that is running."""
