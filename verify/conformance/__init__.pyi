from .testing import conformance_tests as conformance_tests
