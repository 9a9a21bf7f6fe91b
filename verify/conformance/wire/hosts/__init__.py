"""Programs that speak the protocol on behalf of plain Python, R or Octave functions."""
