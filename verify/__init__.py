"""The verification suite: the paper as printed, and the machinery that checks it."""
