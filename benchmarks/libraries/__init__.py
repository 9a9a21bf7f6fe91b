"""Six libraries under the conformance suite, each in an environment of its own."""
