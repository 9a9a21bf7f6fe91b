"""The error that every reader and public function raises for input it cannot accept."""


class InputError(ValueError):
    """The input is invalid, ambiguous or past a stated limit; the message names the cause."""
