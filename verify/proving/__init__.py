"""The language that claims are written in, and the kernel that checks them.

The names for writing a claim are listed in ``__init__.pyi`` and load on first use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
