"""Tests an implementation, in any language, against the definitions in the paper."""
