"""The checks, one module for each part of the paper. `catalogue` lists them all."""
