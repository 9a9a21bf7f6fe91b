"""Evidence about the checks themselves: mutants, a second solver, and scripts that stand alone."""
