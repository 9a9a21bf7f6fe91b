"""Times and trace ids cut a column into sequences, or their conflict is named."""

import numpy as np
import pytest

from numeric import InputError, read_trace, read_traces

NAN = np.nan
Y = [5.5, 1.5, 7.5, 2.5, 2.0, 9.5, 4.5, 0.5, 8.5, 3.0]
TWICE = [0, 1, 2, 3, 4] * 2


@pytest.fixture(params=["csv", "npy"])
def read(request, tmp_path):
    def read(columns, samples=Y, **options):
        columns = columns | {"y": samples}
        path = tmp_path / f"trace.{request.param}"
        if request.param == "npy":
            np.save(path, np.rec.fromarrays(list(columns.values()), names=list(columns)))
        else:
            rows = [columns, *zip(*columns.values(), strict=True)]
            path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        return [one.tolist() for one in read_traces(path, "y", **options)]

    return read


@pytest.mark.parametrize(
    "columns",
    [
        {"Time (ms)": TWICE},
        {"Zeit": TWICE},
        {"row": range(10), "t": TWICE},
        {"t": [0, 1, 2, 3, 4, 5000, 5001, 5002, 5003, 5004]},
        {"molecule": ["a"] * 5 + ["b"] * 5},
        {"Trace_ID": [7] * 5 + [3] * 5, "frame": range(10)},
        {"cell": [1] * 10, "sweep": [1] * 5 + [2] * 5},
    ],
    ids=str,
)
def test_two_sequences_in_one_file(read, columns):
    notes = []
    assert read(columns, notes=notes) == [Y[:5], Y[5:]]
    assert len(notes) == 1 and "sequence" in notes[0]
    assert read(columns, time="none", trace_id="none") == [Y]


@pytest.mark.parametrize(
    "columns",
    [
        {"id": range(10)},
        {"state": ["open"] * 5 + ["shut"] * 5},
        {"state_id": [0] * 5 + [1] * 5},
        {"trace": Y[::-1]},
        {"time": np.round(np.arange(10) / 30, 2)},
        {"time": [0] * 10},
    ],
    ids=str,
)
def test_other_columns_cut_nothing(read, columns):
    assert read(columns) == [Y]


def test_interleaved_traces_are_told_apart(read):
    ids = {"particle": [1, 2] * 5}
    assert read(ids | {"t": sorted(TWICE)}) == read(ids, trace_id=1) == [Y[::2], Y[1::2]]
    assert read({"who": [1, 2] * 5}, trace_id="who") == [Y[::2], Y[1::2]]


def test_rows_that_the_times_skip_are_missing_samples(read):
    found = read({"time": [0.1, 0.2, 0.3, 0.6, 0.7, 0.9]}, Y[:6])
    np.testing.assert_equal(found, [[*Y[:3], NAN, NAN, *Y[3:5], NAN, Y[5]]])


def test_ids_that_change_late_in_a_long_file(read):
    samples = np.random.default_rng(0).normal(size=9000).tolist()
    assert read({"run": ["a"] * 8000 + ["b"] * 1000}, samples) == [samples[:8000], samples[8000:]]


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        ({"t": range(10, 0, -1)}, {}, "goes back too often"),
        ({"t": sorted(TWICE)}, {}, "time in column 1 't' repeats.*--time none"),
        ({"t": [0, 1, 2, 3, 4, 5, 6, 7, 8, 10.5]}, {}, "(line 11|row 10).* no multiple .* 1;"),
        ({"t": [0, 1, 2, NAN, 4, 5, 6, 7, 8, 9]}, {}, "(line 5|row 4).* is missing"),
        ({"sweep": [1, 1, 1, 2, 2, 2, 1, 1, 2, 2]}, {}, "(line 8|row 7): an earlier id returns"),
        ({"t": range(10)}, {"time": "y"}, "cannot hold the samples and label them"),
    ],
)
def test_a_conflict_is_named(read, columns, options, message):
    with pytest.raises(InputError, match=message):
        read(columns, **options)


def test_filling_gaps_is_held_to_the_limit(read):
    times = np.cumsum([1, 1000] * 25_000)
    with pytest.raises(InputError, match="with the gaps in its times, it passes the limit"):
        read({"t": times}, np.ones(len(times)))


def test_a_blank_id_continues_the_trace_above(tmp_path):
    (path := tmp_path / "sheet.csv").write_text("trial,y\nA,5\n,3\nB,6\n,1\n")
    assert [one.tolist() for one in read_traces(path, "y")] == [[5, 3], [6, 1]]


def test_each_column_takes_the_time_on_its_left(tmp_path):
    (path := tmp_path / "pairs.csv").write_text("t,a,t,b\n0,5,0,4\n1,3,1,8\n2,6,3,2\n3,1,,\n")
    np.testing.assert_equal(read_traces(path, ["a", "b"]), [[5, 3, 6, 1], [4, 8, NAN, 2]])


def test_several_sequences_are_never_joined(tmp_path):
    np.savetxt(path := tmp_path / "sweeps.txt", np.column_stack([TWICE, Y]))
    with pytest.raises(InputError, match=r"restarts .* line 6\. Read its 2 sequences"):
        read_trace(path, 2)


def test_the_one_column_beside_times_and_ids_needs_no_choosing(tmp_path):
    path = tmp_path / "sweeps.csv"
    rows = "".join(f"{k // 5},{TWICE[k]},{y}\n" for k, y in enumerate(Y))
    path.write_text("sweep,Time (s),Trace #1\n" + rows)
    assert [one.tolist() for one in read_traces(path)] == [Y[:5], Y[5:]]
    assert [one.tolist() for one in read_traces(path, time="none")] == [Y[:5], Y[5:]]
    path.write_text("a,b,c\n" + rows)
    with pytest.raises(InputError, match="3 columns; choose one"):
        read_traces(path, time="none")
    assert [one.tolist() for one in read_traces(path, time="b", trace_id="a")] == [Y[:5], Y[5:]]


def test_a_file_or_a_column_is_not_counted_twice(tmp_path):
    path, link = tmp_path / "run.csv", tmp_path / "latest.csv"
    np.savetxt(path, Y)
    link.symlink_to(path)
    with pytest.raises(InputError, match=r"latest\.csv is given twice"):
        read_traces([path, link])
    with pytest.raises(InputError, match="a column is given twice"):
        read_traces(path, [1, "1"])


@pytest.mark.parametrize("cell", ["NA", "#N/A", "soon"])
def test_one_bad_time_does_not_hide_the_others(tmp_path, cell):
    rows = (f"{cell if k == 2 else TWICE[k]},{y}\n" for k, y in enumerate(Y))
    (tmp_path / "run.csv").write_text("time,y\n" + "".join(rows))
    with pytest.raises(InputError, match="line 4"):
        read_traces(tmp_path / "run.csv", "y")
