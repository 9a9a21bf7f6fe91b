"""Saved results in, documents out. Nothing here decides a verdict."""
