"""The reference implementation: the paper's mathematics with its errata corrected.

The public names are listed in ``__init__.pyi`` and load on first use, so that a program which
only analyses a model never pays for importing SciPy or Numba.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
