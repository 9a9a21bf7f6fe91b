"""What is shown is what was checked: nothing is hidden, and no two things look alike."""

import pytest

from verify.language.latex import definitions, latex, ranges
from verify.language.lookalikes import refuse_lookalikes
from verify.language.operators import ShapeError
from verify.proving import (
    Dim,
    Eq,
    Every,
    define,
    i,
    index,
    j,
    matrix,
    n,
    predicate,
    replace,
    total,
    variable,
    vector,
)
from verify.proving.limits import magnitude
from verify.results.plain_math import plain

x, y, v = variable("x"), variable("y"), variable("v", "v", Dim.STATES)


def test_an_argument_that_a_name_leaves_unwritten_is_listed():
    nice = predicate("nice", r"\text{all is well}")
    assert definitions(replace(nice(x), {x: 2 * y})) == [
        r"\text{all is well} \;:=\; \text{nice}(2 \, y)"
    ]
    assert definitions(predicate("nice", "N(#1)")(x)) == []


def test_an_instance_is_listed_unless_it_follows_from_another():
    def twice(of):
        return define("d(#1)", 2 * of, of)

    assert len(definitions(Eq(twice(x), twice(y)))) == 1
    assert len(definitions(Eq(twice(x), define("d(#1)", 3 * y, y)))) == 2
    assert len(definitions(Eq(twice(x), define("d(#1)", 2 * x, y)))) == 2


@pytest.mark.parametrize(
    ("node", "shown"),
    [
        (define("#1^2", (x - y) ** 2, x - y), "(x - y)^2"),
        (define("f(#1)", x - y, x - y), "f(x - y)"),
        (2 * define("y - x", y - x), "2 (y - x)"),
        (magnitude(v - 2 * v) ** 2, "‖v - 2 v‖_F^2"),
        (12 / (x / 2), "12/(x/2)"),
        (1 / x * y, "(1/x) y"),
        (1 / x * 2, "(1/x)· 2"),
        (1 / (x * y) + 1 / x, "1/(x y) + 1/x"),
        (v[n - 1], "v_(n-1)"),
    ],
)
def test_the_terminal_keeps_the_grouping(node, shown):
    assert plain(latex(node)) == shown


def test_the_terminal_says_that_a_limit_is_in_probability():
    assert plain(r"x \xrightarrow{P} 0") == "x →^P 0"


@pytest.mark.parametrize("text", [r"\href{a}{y}", r"w \frac", r"\sqrt", r"\textcolor{red}"])
def test_latex_that_cannot_be_converted_is_no_error(text):
    assert "y" in plain(f"y + {text}")


def test_the_range_of_a_free_index_is_shown():
    assert ranges(v[index("z")] > v[index("w", Dim.STATES)]) == [r"w \in [n]", r"z \in [n-2]"]


def test_the_first_block_of_a_matrix_shows_how_many_states_it_stands_for():
    assert plain(latex(vector(i, 0, x, y))) == "[(0)_(i ∈ [n-2]); x; y]"
    assert plain(latex(matrix([[x, 0], [0, y]]))) == "[(x)_(i,j ∈ [n-2]), 0; 0, y]"


def test_a_running_index_is_told_from_a_free_one():
    assert latex(vector(i, v[i], 0, 0)) != latex(vector(j, v[i], 0, 0))


@pytest.mark.parametrize(
    "statement",
    [
        Eq(variable("other", "x"), x),
        Eq(variable("sum", "x + y"), x + y),
        Eq(variable("entry", "v_n"), v[n]),
        Eq(variable("i"), v[i]),
        Eq(v[index("n")], v[n]),
        Eq(total(index("k"), v[index("k", Dim.MERGED)]), 0),
        Eq(define("d", x), define("d", y)),
        Eq(define("d", variable("inner", "x")), x),
        Eq(define("x", y), x),
    ],
)
def test_lookalikes_are_refused(statement):
    with pytest.raises(ShapeError, match="two different things print as"):
        refuse_lookalikes(statement)


@pytest.mark.parametrize(
    "statement",
    [
        Eq(x**1, x),
        Eq(define("c", total(index("x"), 1)) * x, 0),
        Eq(define("x + y", x + y), x + y),
        Eq(total(index("k"), 1) + 1, total(index("k", Dim.MERGED), 1)),
        Every(i, v[i] > 0) & (v[i] > 0),
    ],
)
def test_one_thing_may_be_written_in_two_ways(statement):
    assert refuse_lookalikes(statement) is None
