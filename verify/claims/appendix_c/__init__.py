"""Appendix C: the feasible region Γ_H, and when it is a single point."""
