"""Appendix D.2 to D.6: the statistical claims, and the samples that they are tried on."""
