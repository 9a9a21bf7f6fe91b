"""A file of R functions as an adapter."""

import numpy as np
import pytest

from tests.command import ahmm
from tests.verify.conformance.running import by_id, problems, r_implementation, run
from tests.verify.report.samples import program
from verify.conformance.operations import OPERATIONS
from verify.conformance.wire.adapter import Adapter
from verify.conformance.wire.target import Target

FORWARD = """
families <- "poisson"
log_likelihood <- function(transition, initial, emissions, observations) {
  stopifnot(is.integer(observations))
  total <- 0
  for (y in observations) {
    mass <- initial * sapply(emissions, function(e) dpois(y, e$rate))
    total <- total + log(sum(mass))
    initial <- drop(mass %*% transition) / sum(mass)
  }
  total
}
total_log_likelihood <- function(transition, initial, emissions, sequences) {
  sum(sapply(sequences, function(y) log_likelihood(transition, initial, emissions, y)))
}
"""


def test_the_starter_passes(tmp_path):
    program("Rscript")
    assert ahmm("starter", "adapter.R", cwd=tmp_path).returncode == 0
    result = run(tmp_path / "adapter.R")
    assert {c.operation for c in result.checks if c.outcome == "pass"} >= {"stationary"}
    assert (problems(result), result.families) == ({}, ("gaussian",))
    assert "adapter's R" in result.environment


def test_emissions_and_sequences_arrive_as_lists(tmp_path):
    result = run(r_implementation(tmp_path, FORWARD), "*log_likelihood/poisson")
    assert {check.outcome for check in result.checks} == {"pass"}


def test_an_adapter_may_use_any_name_and_source_its_neighbours(tmp_path):
    (tmp_path / "parts.R").write_text("kernel <- function(emissions) 1")
    body = """
    source("parts.R")
    c <- cat <- paste <- answer <- sample <- function(...) stop("ours")
    min_states <- 2
    library_name <- "jsonlite"
    """
    with Adapter(Target.of(r_implementation(tmp_path, body))) as adapter:
        assert adapter.hello.operations == ["sample", "kernel"]
        assert (adapter.hello.min_states, adapter.hello.library_version[0].isdigit()) == (2, True)
        assert adapter.call(OPERATIONS["kernel"], {"emissions": []}).answer == {"value": 1}


def test_each_way_to_answer(tmp_path):
    ways = {
        "refuse('x = ', x)": ("invalid", "x = 1"),
        "decline()": ("declined", ""),
        "solve(matrix(0, 2, 2))": ("failed", "exactly singular"),
        "{ sink(tempfile()); stop('diverted') }": ("failed", "diverted"),
        "stop(simpleError(c('two', 'lines')))": ("failed", "two lines"),
        "'banana'": ("empty", "not a real number"),
        "NULL": ("empty", "not a real number"),
        "1i": ("empty", "not a real number"),
        "{ cat('no newline'); warning('so'); 2 + 0i }": ("ok", "2."),
        "c(NA, TRUE)": ("ok", "nan  1."),
        "quit(status = 4)": ("crashed", "code 4"),
    }
    body = f"""
    transform <- function(transition, x, y) switch(x, {", ".join(ways)})
    decompose <- function(transition) list(beta = 1, merged = transition, note = "unused")
    """
    with Adapter(Target.of(r_implementation(tmp_path, body))) as adapter:
        for x, (status, words) in enumerate(ways.values(), 1):
            got = adapter.call(OPERATIONS["transform"], {"transition": np.eye(2), "x": x, "y": 0})
            assert got.status == status
            assert words in got.message + str(got.answer.get("value"))
        parts = adapter.call(OPERATIONS["decompose"], {"transition": np.eye(2)})
        assert parts.message == "the result lacks delta_out, delta_in, kappa"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("library(nosuchpackage)", "nosuchpackage"),
        ("rm(convention)", "Set convention"),
        ("stationary <- function(", "unexpected end of input"),
    ],
)
def test_a_file_that_cannot_start_is_a_broken_adapter(tmp_path, body, words):
    result = run(r_implementation(tmp_path, body))
    assert (result.exit_code, words in by_id(result)["hello"].message) == (3, True)
