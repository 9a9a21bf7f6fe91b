"""From a raw trace to a verdict on aliasing and a fitted model."""

from numeric.learning.api import detect_aliasing, learn
from numeric.learning.results import Detection, Learned

__all__ = ["Detection", "Learned", "detect_aliasing", "learn"]
