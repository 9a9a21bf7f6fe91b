import pytest

from verify.proving import runner


@pytest.fixture(scope="session")
def paper_run():
    """One default run of every claim of the paper."""
    return runner.run()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # Under xdist, the tests that read the run stay on one worker, so that it is made once.
    for item in items:
        if "paper_run" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("paper_run"))
