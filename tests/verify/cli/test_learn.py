"""``ahmm learn``, from files to files."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

from benchmarks import learning_cases as cases
from numeric import (
    HMM,
    Gaussian,
    InputError,
    Poisson,
    load_model,
    sample,
    sample_with_states,
    save_model,
)
from tests.command import ahmm
from verify.cli.main import application


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.savetxt("trace.txt", sample(cases.SECTION_6, 3_000))

    def invoke(*arguments):
        result = CliRunner().invoke(application(), arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return invoke


def test_from_a_trace_to_a_model_that_analyze_reads(run, tmp_path):
    text = run("learn", "trace.txt", "--out", "fit.json", "--json", "r.json", "--plot", "fit.png")
    result = json.loads((tmp_path / "r.json").read_text())
    assert (result["schema"], result["verdict"]) == (1, "aliased")
    assert result["p_value"] < 1e-12
    assert result["model"] == json.loads((tmp_path / "fit.json").read_text())
    assert result["estimates"]["levels"][2]["states"] == [3, 4]
    analysis = json.loads(run("analyze", "fit.json", "--json", "-").stdout)
    assert analysis["minimal"]
    assert analysis["identifiable"] == result["identifiable"]
    assert analysis["sigma"] == pytest.approx(result["estimates"]["sigma"]["value"])
    assert f"σ = {analysis['sigma']:.3f} ± 0.0" in text.stdout
    assert (tmp_path / "fit.png").read_bytes().startswith(b"\x89PNG")


def test_several_files_known_outputs_and_the_papers_method(run):
    save_model(cases.SECTION_6, "known.json")
    np.save("more.npy", sample(cases.SECTION_6, 1_000, 1))
    options = "--emissions", "known.json", "--method", "paper"
    result = json.loads(run("learn", "trace.txt", "more.npy", *options, "--json", "-").stdout)
    assert (result["method"], result["samples"], result["p_value"]) == ("paper", 4_000, None)
    assert result["emissions"] == [one.to_dict() for one in cases.SECTION_6.distinct]
    assert "controls no rate" in run("learn", "trace.txt", *options).stdout


def test_outside_data_leave_the_model_file_alone(run, tmp_path):
    np.save("noisy.npy", cases.correlated_noise(5_000, 1))
    run("learn", "trace.txt", "--out", "fit.json")
    earlier = load_model("fit.json")
    result = run("learn", "noisy.npy", "--out", "fit.json", "--json", "r.json", "--plot", "fit.svg")
    assert "outside-model" in result.stdout and "--every" in result.stdout
    assert "fit.json was not written" in result.stderr
    assert load_model("fit.json") == earlier
    assert "levels.csv was not written" in run("learn", "noisy.npy", "--path", "levels.csv").stderr
    assert not (tmp_path / "levels.csv").exists()
    assert json.loads((tmp_path / "r.json").read_text())["model"] is None
    thinned = json.loads(run("learn", "noisy.npy", "--every", "7", "--json", "-").stdout)
    assert thinned["samples"] == 715


def test_the_path_gives_each_sample_its_level(run, tmp_path):
    model = HMM([[0.95, 0.1], [0.05, 0.9]], [Gaussian(10, 1), Gaussian(0, 1)])
    runs = [sample_with_states(model, length, length) for length in (1_500, 900)]
    gap = np.flatnonzero(np.convolve(runs[0][1], np.ones(9), "same")[::2] == 9)[0] * 2
    runs[0][0][gap] = np.nan
    for k, (y, _) in enumerate(runs):
        np.save(f"{k}.npy", y)
    run("learn", "0.npy", "1.npy", "--every", "2", "--path", "levels.csv")
    header, *rows = (tmp_path / "levels.csv").read_text().splitlines()
    assert header == "sequence,sample,level"
    # Levels are numbered by their means.
    assert rows == [
        f"{k},{t + 1},{2 - states[t]}"
        for k, (_, states) in enumerate(runs, 1)
        for t in range(0, len(states), 2)
    ]


def test_the_path_of_an_idealised_record_is_the_record(run):
    levels = cases.SECTION_6.labels[sample_with_states(cases.SECTION_6, 3_000)[1]]
    record = np.array([-1.5, 0.25, 7.0])[levels]
    np.save("idealised.npy", np.where(np.arange(3_000) == 100, np.nan, record))
    result = json.loads(run("learn", "idealised.npy", "--path", "path.npy", "--json", "-").stdout)
    symbols = [np.argmax(emission["probabilities"]) for emission in result["emissions"]]
    decoded = np.array([-1.5, 0.25, 7.0])[symbols][np.load("path.npy")[:, 2] - 1]
    assert set(np.flatnonzero(decoded != record)) <= {100}


def test_counts_with_one_level_can_be_shown_and_drawn(run, tmp_path):
    np.savetxt("counts.csv", sample(HMM([[1]], [Poisson(4)]), 200), fmt="%d", header="count")
    assert "1 Poisson output," in run("learn", "counts.csv", "--plot", "fit.pdf").stdout
    assert (tmp_path / "fit.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--out", "trace.txt"), "would overwrite an input"),
        (("--out", "fit.json", "--json", "./fit.json"), "two outputs"),
        (("--plot", "fit.gif"), "must end in .png"),
        (("--every", "100"), "too little data"),
    ],
)
def test_refusals_write_nothing(run, tmp_path, options, message):
    before = (tmp_path / "trace.txt").read_bytes()
    with pytest.raises(InputError, match=message):
        run("learn", "trace.txt", *options)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_bad_input_is_exit_code_2(tmp_path):
    (tmp_path / "trace.csv").write_text("t,y\n1,2.5\n2,x\n3,1.5\n4,0.5\n")
    result = ahmm("learn", "trace.csv", "--column", "y", cwd=tmp_path)
    assert result.returncode == 2
    assert result.stderr.startswith("ahmm: trace.csv: line 3: 'x' is not a finite number")


def test_sweeps_gaps_and_columns_reach_the_fit(run, tmp_path):
    y = sample(cases.SECTION_6, 4_000).reshape(-1, 2, order="F")
    y[5::10, 0] = y[1_500:, 1] = np.nan
    table = np.column_stack([np.arange(2_000) % 1_000, y])
    np.savetxt("wide.csv", table, "%.4f", ",", header="t,a,b", comments="")
    options = ["learn", "wide.csv", "--column", "a", "--column", "b", "--json", "-"]
    result = json.loads(run(*options, "--plot", "fit.svg").stdout)
    assert (result["verdict"], result["samples"]) == ("aliased", 3_300)
    assert "restarts" in result["notes"][0] and "200 of 2,000" in result["notes"][1]
    assert "<svg" in (tmp_path / "fit.svg").read_text()
    assert "restarts" not in run(*options, "--time", "none").stdout
    with pytest.raises(InputError, match="given twice"):
        run(*options, "--column", "A")


@pytest.mark.parametrize(
    ("noise", "family"),
    [("a ratio", "mixture"), ("overdispersed counts", "mixture"), ("none", "categorical")],
)
def test_any_fit_can_be_drawn_saved_analyzed_and_simulated(run, tmp_path, noise, family):
    y = cases.noisy(cases.CHANNEL, noise, 5_000, 0)
    np.savetxt("y.txt", -2.5 * y if family == "categorical" else y)
    text = run("learn", "y.txt", "--out", "fit.json", "--plot", "fit.svg").stdout
    assert f"2 {family.capitalize()} outputs" in text
    assert "<svg" in (tmp_path / "fit.svg").read_text()
    assert family in {one.family for one in load_model("fit.json").emissions}
    assert json.loads(run("analyze", "fit.json", "--json", "-").stdout)["minimal"]
    run("simulate", "fit.json", "--length", "5000", "--out", "again.txt")
    assert json.loads(run("learn", "again.txt", "--json", "-").stdout)["verdict"] == "aliased"


def test_a_fit_with_an_absorbing_level_can_be_shown_drawn_and_saved(run, tmp_path):
    rows = [(k, value) for k, one in enumerate(cases.bleaching(0)) for value in one]
    np.savetxt("y.csv", rows, ["%d", "%.4f"], ",", header="id,y", comments="")
    options = "--column", "y", "--trace-id", "id", "--out", "fit.json", "--plot", "fit.svg"
    assert "never left" in run("learn", "y.csv", *options).stdout
    assert load_model("fit.json").initial[0] < 0.01
    assert "<svg" in (tmp_path / "fit.svg").read_text()


def test_a_record_in_words(run, tmp_path):
    opened = cases.noisy(cases.CHANNEL, "none", 3_000, 4)
    rows = (f"{k},{'NA' if k == 7 else 'CO'[one]}\n" for k, one in enumerate(opened))
    (tmp_path / "gate.csv").write_text("frame,gate\n" + "".join(rows))
    run("learn", "gate.csv", "--json", "r.json", "--plot", "fit.svg", "--path", "levels.npy")
    result = json.loads((tmp_path / "r.json").read_text())
    assert (result["verdict"], result["symbols"]) == ("aliased", ["C", "O"])
    assert ((np.load("levels.npy")[:, 2] == 1) == opened)[8:].all()
