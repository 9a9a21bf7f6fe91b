"""Answers computed from the definitions alone, against which the paper and `numeric` are held.

An oracle reads the fields of a model and calls none of `numeric`'s mathematics. The public names
are listed in ``__init__.pyi`` and load on first use, since z3 and mpmath are slow to import.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
