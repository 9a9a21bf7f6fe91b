"""Section 6: the printed numbers, and the experiment behind Figure 3."""
