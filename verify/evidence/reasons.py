"""Why certain mutants survive, where neither an example nor the kernel can say.

These arguments are model-written and are not machine-checked. Each is tied to one change of one
claim, and is used only after every attempt to refute or prove that mutant has failed.
"""

REASONS: dict[tuple[str, str], str] = {}
