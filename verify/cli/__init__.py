"""The ``ahmm`` command line."""
