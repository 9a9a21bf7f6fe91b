"""Tests an implementation, in any language, against the definitions in the paper.

`conformance_tests` loads on first use, since only a pytest run has any need of pytest.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
