"""Computes the data of the report's figures, once, so that drawing them takes no mathematics."""
