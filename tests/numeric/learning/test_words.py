"""Records in words give what the same records in numbers give."""

import numpy as np
import pytest

from benchmarks import learning_cases as cases
from numeric import Categorical, Gaussian, InputError, learn
from numeric.learning.level_path import level_paths

NUMBERS = cases.noisy(cases.CHANNEL, "none", 3_000, 4)
WORDS = np.array(["closed", "open"])[NUMBERS]
SURE = [Categorical([1, 0]), Categorical([0, 1])]


@pytest.mark.parametrize("form", [np.array, list, lambda y: y.astype(object), lambda y: [list(y)]])
@pytest.mark.parametrize("options", [{}, {"emissions": SURE}, {"method": "paper"}])
def test_words_are_numbered_alphabetically(form, options):
    found = learn(form(WORDS), **options)
    assert found.symbols == ("closed", "open")
    assert found.model == learn(NUMBERS, **options).model
    assert found.notes[-1].endswith("stand for the values closed, open.")


def test_sequences_share_their_symbols_and_may_have_gaps():
    first = WORDS.astype(object)
    first[5], first[9], first[20] = None, np.nan, ""
    sequences = [np.array(["open"] * 5), first]
    found = learn(sequences)
    assert (found.verdict, found.samples) == ("aliased", 3_002)
    opened, decoded = level_paths(found, sequences)
    assert found.emissions[opened[0]] == SURE[1]
    assert ((decoded == opened[0]) == NUMBERS)[21:].all()


@pytest.mark.parametrize(
    ("y", "options", "message"),
    [
        ([WORDS, NUMBERS], {}, "some samples are words, such as 'closed', and some are not"),
        (WORDS, {"family": "gaussian"}, "its family is categorical"),
        (WORDS, {"emissions": [Gaussian(0, 1)]}, "must be categorical"),
        (WORDS, {"emissions": map(Categorical, np.eye(3))}, "2 different words .* as many symbols"),
        (list("abcdefghijkl") * 9, {}, "12 different words .* 2 to 11 are needed"),
        (["open"] * 99, {}, "2 to 11 are needed"),
    ],
)
def test_refusals(y, options, message):
    with pytest.raises(InputError, match=message):
        learn(y, **options)
