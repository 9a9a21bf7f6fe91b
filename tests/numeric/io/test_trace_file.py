"""The trace reader: files as people save them, damaged files, limits, and random input."""

import io
import random

import numpy as np
import pytest

from numeric import InputError
from numeric.io import trace_file, trace_text
from numeric.io.trace_file import read_trace, read_traces

VALUES = [1.5, -0.25, 1030.0, 0.05]
TABLE = "time,current\n0.1,1.5\n0.2,-0.25\n0.3,1030\n0.4,0.05\n"


@pytest.fixture
def read(tmp_path):
    def from_content(content, *options, name="trace.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_trace(path, *options).tolist()

    return from_content


def npy(array):
    stream = io.BytesIO()
    np.save(stream, array)
    return stream.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace(",", "\t"),
        TABLE.replace(",", "   ").replace("\n", "\n  "),
        TABLE.replace(",", " , "),
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace(",", " ").replace(".", ","),
        "sep=;\n" + TABLE.replace(",", ";").replace(".", ",").replace("1030", "1.030,0"),
        TABLE.replace("1030", '"1,030.0"').replace("time", '"time, s"'),
        TABLE.replace("\n", ",\n"),
        TABLE.replace("-", "−").replace("1030", "1.03E+3"),
        TABLE.replace("\n", "\n\n") + ",\n",
        "Cell 7, 2 March\n# rate 10000\n\n" + TABLE.replace("0.3,", "# a pause\n0.3,"),
        "rate,10000 Hz\n" + TABLE.replace("current\n", "current\ns,pA\n"),
        "# " + TABLE,
        "# setting = 1\n" * 1000 + TABLE,
        "Strom in µA\n".encode("latin-1") + TABLE.encode(),
    ],
)
@pytest.mark.parametrize("column", ["current", "Current", 2, "2"])
def test_ways_of_saving_a_table(read, content, column):
    assert read(content, column) == VALUES


@pytest.mark.parametrize(
    "content",
    [
        "1.5\n-0.25\n1030\n0.05",
        "Run 3 of 4\ncurrent (pA)\n1.5\n-0.25\n1030\n0.05\n",
        "current\n1,5\n-0,25\n1030\n0,05\n",
        '"1,5"\n"-0,25"\n"1030"\n"0,05"\n',
        "1.5,\n-0.25,\n1030,\n0.05,\n",
        "1.5,-0.25,1030,0.05\n",
        "1.5 -0.25 1030 0.05",
    ],
)
def test_a_single_series_needs_no_column(read, content):
    assert read(content) == VALUES


def test_the_header_that_pandas_makes_up_is_no_sample(read):
    assert read(",0\n0,1.5\n1,-0.25\n2,1030\n3,0.05\n", 2) == VALUES


@pytest.mark.parametrize(
    ("content", "column", "values"),
    [
        ("0,1\n0.0,7.25\n0.5,3.5\n1.0,4.0\n", 2, [7.25, 3.5, 4]),
        ("0,1\n0,5\n1,3\n2,4\n3,4\n", 2, [5, 3, 4, 4]),
        ("0\n" + "1.5\n" * 20, None, [1.5] * 20),
        ("0,1\n1,5\n2,3\n3,4\n4,4\n", 2, [1, 5, 3, 4, 4]),
        ("0,1\n0.5,5.5\n1,3.5\n1.5,4.5\n", 2, [1, 5.5, 3.5, 4.5]),
        ("a,b\n0,1\n7,5\n2,3\n", 2, [1, 5, 3]),
        ("0\n3\n1\n", None, [0, 3, 1]),
    ],
)
def test_a_first_line_that_counts_is_judged_by_the_lines_below(read, content, column, values):
    assert read(content, column) == values


@pytest.mark.parametrize("delimiter", " \t,")
@pytest.mark.parametrize("names", [['"1"', '"2"', '"3"'], "123", "xyz"])
def test_the_header_of_r_leaves_out_the_row_names(read, delimiter, names):
    rows = zip(names, ["0.5", "0.7", "0.2"], ["4.5", "3.5", "6.5"], strict=True)
    content = "\n".join(map(delimiter.join, [['"left"', '"right"'], *rows]))
    assert read(content, "left") == [0.5, 0.7, 0.2]
    assert read(content, "right") == [4.5, 3.5, 6.5]


def test_the_settings_of_an_axon_file_are_no_samples(read):
    top = 'ATF\t1.0\n2\t2\n"Comment="\n"Signals="\t"Im"\n"Time (s)"\t"Trace #1"\n'
    assert read(top + "0\t1.5\n0.1\t2.5\n0.2\t0.5\n", "Trace #1") == [1.5, 2.5, 0.5]


@pytest.mark.parametrize("gap", ["", '""', "NA", "NaN", "#N/A", "null", "–"])
@pytest.mark.parametrize("length", [6, 900])
def test_a_missing_sample_keeps_its_place(read, gap, length):
    values = [np.nan if k % 4 == 0 else k + 0.5 for k in range(length)]
    cells = [gap if np.isnan(value) else str(value) for value in values]
    np.testing.assert_equal(read("a,b\n" + "".join(f"7,{c}\n" for c in cells), "b"), values)
    if gap:
        np.testing.assert_equal(read("y\n1\n" + "\n".join(cells)), [1, *values])
    np.testing.assert_equal(read(npy(np.array(values)), name="trace.npy"), values)


def test_a_blank_line_in_one_column_is_skipped_with_a_note(tmp_path):
    (path := tmp_path / "y.csv").write_text("y\n1.5\n\n2.5\n\n")
    notes = []
    assert read_traces(path, notes=notes)[0].tolist() == [1.5, 2.5]
    assert "first line 3" in notes[0]


def test_a_blank_tail_ends_a_column(tmp_path):
    (path := tmp_path / "wide.csv").write_text("a,b,c\n1.5,2,3\n0.5,5,4\n,1,6\n,7,\n")
    found = read_traces(path, ["a", "b", 3])
    assert [one.tolist() for one in found] == [[1.5, 0.5], [2, 5, 1, 7], [3, 4, 6]]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (TABLE.replace("time", "volts"), (), "choose one with --column: 1 'volts', 2 'current'"),
        (TABLE, ("curent",), "no column 'curent'; the columns are 1 'time'"),
        (TABLE, (0,), "no column '0'"),
        (TABLE.replace("time", "current"), ("current",), "several columns are named"),
        (TABLE.replace("1.5", "-inf"), (2,), "line 2: '-inf'"),
        (TABLE.replace("1030", "1_030"), (2,), "line 4: '1_030'"),
        (TABLE.replace("1.5", "about 1.5"), ("current",), "line 2: 'about 1.5'"),
        (TABLE.replace("1030", "1e999"), (2,), "line 4: '1e999' is not a finite"),
        (TABLE.replace("1030", "10,30"), (2,), "line 4 has 3 fields"),
        (TABLE.replace("0.3,", "").replace(",", " "), (1,), "line 4 has 1 fields"),
        (TABLE + "Total,1031.3\n", (2,), "line 6 is a summary"),
        ("nan\nnan\n# 1\n", (), "no numbers"),
        ("0,1\n5,3\n2,4\n7,7\n", (2,), "line 1 .* could be a header or a sample"),
        ("a,b\n0.5,1.5,7\n0.7,2.5,8\n", ("b",), "names 'b' has 2 fields where the data have 3"),
        ("1,5\n2,5\n3,5\n", (), "two columns or mark decimals"),
        ('"1,500"\n"2,250"\n998\n', (), "decimals or thousands"),
        ("a;b\n1;1.500\n2;998\n3;2.250\n", (2,), "decimals or thousands"),
        ("", (), "no numbers"),
        ("time,current\n", (), "no numbers"),
        (TABLE.encode("utf-16"), (2,), "not UTF-8"),
        (TABLE, (2, ";"), "decimal mark"),
    ],
)
def test_doubt_is_a_message(read, content, options, message):
    with pytest.raises(InputError, match=message):
        read(content, *options)


def test_an_option_settles_an_ambiguous_comma(read):
    assert read("1,5\n2,5\n", None, ",") == [1.5, 2.5]
    assert read("1,5\n2,5\n", 1) == [1, 2]
    assert read('"1,500"\n998\n', None, ".") == [1500, 998]


@pytest.mark.parametrize(
    ("array", "column"),
    [
        (np.array([200, 400], dtype=">i2"), None),
        (np.array([[200, 400]]), None),
        (np.array([[0, 200], [1, 400]], dtype=np.float32, order="F"), 2),
        (np.array([(0, 200), (1, 400)], dtype=[("time", float), ("current", int)]), "current"),
    ],
)
def test_arrays(read, array, column):
    assert read(npy(array), column, name="trace.npy") == [200, 400]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (npy(np.zeros((3, 2))), "2 columns"),
        (npy(np.array([1, np.inf])), "row 2"),
        (npy(np.array([1j])), "complex"),
        (npy(np.zeros((2, 2, 2))), "shape"),
        (npy(np.array([{}])), "not a .npy file of numbers"),
        (npy(np.zeros(100))[:-8], "not a .npy file of numbers"),
        (npy(np.zeros(0)), "no numbers"),
        (b"", "not a .npy file"),
    ],
)
def test_bad_arrays(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content, name="trace.npy")


@pytest.mark.parametrize("dialect", [";,", ";.", ",.", " .", "\t,"])
def test_lines_are_counted_across_blocks(read, monkeypatch, dialect):
    monkeypatch.setattr(trace_text, "_BLOCK", 64)
    delimiter, mark = dialect
    rows = [f"{k}{delimiter}{k}{mark}5" + "\n" * (k % 70 == 0) for k in range(1, 601)]
    content = "\n".join([f"t{delimiter}y", *rows])
    assert read(content, "y") == [k + 0.5 for k in range(1, 601)]
    for last, message in {
        f"601{delimiter}inf": "line 610: 'inf'",
        f"601{delimiter}1{delimiter}2": "line 610 has 3 fields",
        f"600{delimiter}1": "line 610: the time .* repeats",
        f"Total{delimiter}1": "line 610 is a summary",
    }.items():
        with pytest.raises(InputError, match=message):
            read(f"{content}\n{last}", "y")


def test_the_decimal_mark_may_not_change_late_in_a_file(read):
    with pytest.raises(InputError, match=r"line 1001: '1\.5'"):
        read("1;2,5\n" * 1000 + "1;1.5\n", 2)
    with pytest.raises(InputError, match="line 1001: '1,5'"):
        read("1\t2.5\n" * 1000 + "1\t1,5\n", 2)


def test_limits(read, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="a line is longer than the limit"):
        read("1 " * trace_text.MAX_LINE)
    with (tmp_path / "huge.csv").open("wb") as stream:
        stream.truncate(trace_file.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 2,000,000,000 bytes"):
        read_trace(tmp_path / "huge.csv")
    monkeypatch.setattr(trace_file, "MAX_SAMPLES", 5)
    for content, name in ("1\n" * 6, "trace.csv"), (npy(np.ones(6)), "trace.npy"):
        with pytest.raises(InputError, match="limit of 5 samples"):
            read(content, name=name)
    assert read("1\n" * 5) == [1] * 5
    (tmp_path / "copy.csv").write_bytes((tmp_path / "trace.csv").read_bytes())
    with pytest.raises(InputError, match="the files hold more"):
        read_traces([tmp_path / "trace.csv", tmp_path / "copy.csv"])


def random_table(draw):
    """A table in a random dialect, the name or number of one column, and that column's values."""
    delimiter, mark = draw.choice([",.", ";.", ";,", "\t.", "\t,", " .", " ,", "|."])
    width, style = draw.randint(2, 4), draw.choice([".2f", ".5f", ".4e"])
    cells = [
        [f"{draw.gauss(0, 50):{style}}" for _ in range(width)] for _ in range(draw.randint(2, 30))
    ]
    quote = draw.choice(["", '"'])
    lines = [delimiter.join(quote + c.replace(".", mark) + quote for c in row) for row in cells]
    index = draw.randrange(width)
    column = index + 1
    if draw.random() < 0.6:
        lines.insert(0, delimiter.join(f"signal{k}" for k in range(width)))
        column = draw.choice([column, f"signal{index}"])
    lines[:0] = draw.choice([[], ["Recording 12, day 3"], ["# gain = 2.5"]])
    for _ in range(draw.randrange(3)):
        lines.insert(draw.randint(0, len(lines)), draw.choice(["", "  ", "# 1, 2"]))
    content = draw.choice(["", "\ufeff"]) + draw.choice(["\n", "\r\n"]).join(lines)
    return content.encode(), column, [float(row[index]) for row in cells]


def test_any_dialect_gives_the_values(read):
    for seed in range(300):
        content, column, values = random_table(random.Random(seed))
        assert read(content, column) == values, seed


@pytest.mark.filterwarnings("ignore:Reading `.npy`", "ignore::DeprecationWarning")
@pytest.mark.parametrize("name", ["trace.csv", "trace.npy"])
def test_any_damage_gives_numbers_or_a_message(read, name):
    outcomes = set()
    for seed in range(500):
        draw = random.Random(seed)
        content, column, values = random_table(draw)
        damaged = bytearray(npy(np.array(values)) if name.endswith("npy") else content)
        for _ in range(draw.randint(1, 8)):
            at = draw.randrange(len(damaged) + 1)
            end = at + draw.choice([0, 1, 1, 1, 40])
            damaged[at:end] = draw.choices(b'\n\r\t ",;.#-e019x()\\\xff', k=draw.randrange(3))
        try:
            found = read(bytes(damaged), draw.choice([column, None]), name=name)
        except InputError as error:
            outcomes.add("refused")
            assert name in str(error)
        else:
            outcomes.add("read")
            assert np.isfinite(found[-1]) and not np.isinf(found).any()
    assert outcomes == {"read", "refused"}
