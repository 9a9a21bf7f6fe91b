"""Idealised records whose samples are words."""

import numpy as np
import pytest

from numeric import InputError, read_trace, read_traces

RECORD = list("OCCCOOCCCCOC")


def lines(pattern, words=RECORD):
    return "".join(pattern.format(word, k, k / 8) + "\n" for k, word in enumerate(words, 1))


@pytest.fixture
def read(tmp_path):
    def read(text, *options, **keywords):
        (tmp_path / "record.txt").write_text(text)
        found = read_traces(tmp_path / "record.txt", *options, **keywords)
        return [[word if word == word else None for word in one] for one in found]

    return read


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (lines("{}"), None),
        ("state\n" + lines("{}"), "state"),
        ("Patch 7\n\nstate\n" + lines('"{}"'), None),
        ("time,state\n" + lines("{2}, {0}"), None),
        ("state;t\n" + lines("{0};{2}").replace(".", ","), None),
        (lines("{2}\t{0}"), 2),
        ('"","x"\n' + lines('"{1}","{0}"'), "x"),
        ("gate,other\n" + lines("{},up"), "gate"),
        (" ".join(RECORD), None),
        (",".join(RECORD), None),
    ],
)
def test_layouts(read, text, column):
    assert read(text, column) == [RECORD]


@pytest.mark.parametrize("pair", [("S1", "S0"), ("TRUE", "FALSE"), ("geöffnet", "zu"), ("O1", "C")])
def test_any_word_is_a_symbol(read, pair):
    words = [pair[word == "C"] for word in RECORD]
    assert read("level\n" + lines("{}", words)) == [words]


def test_a_first_word_that_never_returns_is_a_header_with_a_note(read):
    notes = []
    assert read("X\n" + lines("{}"), notes=notes) == [RECORD]
    assert "line 1, 'X', is taken for a header" in notes[0]


@pytest.mark.parametrize("ending", [["END"], ["Exported", "NA", "Done"]])
def test_closing_words_that_stand_nowhere_else_are_kept_with_a_note(read, ending):
    notes = []
    (found,) = read(lines("{}", RECORD * 3 + ending), notes=notes)
    assert len(found) == 36 + len(ending)
    assert f"line 37, {ending[0]!r}, is read as a sample" in notes[0]


@pytest.mark.parametrize("ending", [[], ["B", "B"], ["B", "O"]])
def test_a_rare_state_is_no_footer(read, ending):
    notes = []
    assert read(lines("{}", RECORD + ending), notes=notes) == [RECORD + ending]
    assert not notes


@pytest.mark.parametrize("options", [{}, {"time": "none"}, {"time": "none", "trace_id": "none"}])
def test_the_samples_are_the_column_least_like_a_label(read, options):
    assert read("molecule,t,state,remark\n" + lines("a,{2},{0},"), **options) == [RECORD]
    with pytest.raises(InputError, match="column 3 'state' is empty"):
        read("molecule,t,state\n" + lines("a,{2},"), **options)


def test_samples_may_be_named_like_ids(read):
    text = "time,trace\n" + lines("{2},{0}")
    assert read(text, trace_id="none") == [RECORD]
    with pytest.raises(InputError, match="choose one with --column"):
        read(text)


def test_gaps_ids_and_a_word_that_comes_late(read):
    text = "molecule,state\n" + lines("a,{}", ["NA", *RECORD * 50]) + lines("b,{}", ["B", "", "O"])
    assert read(text) == [[None, *RECORD * 50], ["B", None, "O"]]


def test_an_array_of_words(tmp_path):
    np.save(tmp_path / "record.npy", RECORD)
    assert read_trace(tmp_path / "record.npy").tolist() == RECORD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines("{2}") + "O\nO\n", "line 13: 'O' is not a finite number"),
        (lines("{1},name{1}"), "line 1: 'name1' is not a finite number"),
        (lines("{1},inf"), "line 1: 'inf' is not a finite number"),
    ],
)
def test_other_text_is_still_a_fault(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text, 1 + ("," in text))


def test_a_first_sample_without_a_time_is_not_lost(read):
    text = "time,state\n,O\n" + lines("{2},{0}")
    with pytest.raises(InputError, match="line 2: the time"):
        read(text)
    assert read(text, time="none") == [["O", *RECORD]]


def test_times_are_not_taken_for_samples_that_are_absent(read):
    with pytest.raises(InputError, match="column 2 'state' is empty"):
        read("time,state\n" + lines("{2},"))
