"""How `verify.strategies` turns one block of random bytes into a model."""
