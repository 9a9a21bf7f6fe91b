import gc

import pytest

from verify.proving import runner
from verify.proving.cache import store


@pytest.fixture(scope="session", autouse=True)
def _own_record_of_outputs(tmp_path_factory):
    """Keeps what the commands write here out of the user's own record and cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        patch.setenv("AHMM_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _quick_starts():
    """The tests start Python and coqc hundreds of times, each for a moment's work."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        # Left to itself, coqc begins by clearing a minor heap of 256 MiB.
        patch.setenv("OCAMLRUNPARAM", "s=1M,o=400,h=32M")
        # Much of a short process's time goes to faulting in small pages.
        patch.setenv("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864")
        yield


@pytest.fixture(scope="session")
def paper_cache(tmp_path_factory):
    """The folder in which `paper_run` leaves its checks. It is empty until then."""
    return tmp_path_factory.mktemp("paper_cache")


@pytest.fixture(scope="session")
def paper_run(paper_cache):
    """One default run of every claim of the paper."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AHMM_CACHE_DIR", str(paper_cache))
        file = store.default_file()
    return runner.run(cache=file)


@pytest.fixture
def after_paper_run(paper_run, paper_cache, monkeypatch):
    """Commands find the cache as ``make verify`` leaves it. Under CI they use none."""
    monkeypatch.setenv("AHMM_CACHE_DIR", str(paper_cache))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """One folder for all the tests of Coq, so that the library is compiled once."""
    return tmp_path_factory.mktemp("coq")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # Under xdist, the tests that share a costly fixture stay on one worker, which makes it once.
    for item in items:
        for name in {"paper_run", "built"}.intersection(item.fixturenames):
            item.add_marker(pytest.mark.xdist_group(name))


def pytest_collection_finish():
    # What is imported by now lives to the end, so the collector need not look at it again.
    gc.freeze()
    gc.set_threshold(50_000)
