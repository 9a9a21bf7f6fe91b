"""Appendix B: the proof of Theorem 1."""
