import pytest

from verify.proving import runner


@pytest.fixture(scope="session", autouse=True)
def _own_record_of_outputs(tmp_path_factory):
    """Keeps what the commands write here out of the user's own record and cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        patch.setenv("AHMM_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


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
