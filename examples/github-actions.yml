# Copy this to .github/workflows/ and keep the job that you need.
# Set the repository variable AHMM_SOURCE to where aliased-hmm lives: a path in your repository, or
# a git URL such as git+https://example.org/aliased-hmm.git@v0.1.0. It is not on PyPI.
name: aliased-hmm
on: [push, pull_request]
permissions:
  contents: read
env:
  AHMM_SOURCE: ${{ vars.AHMM_SOURCE }}

jobs:
  # It needs two files in your repository:
  #   ahmm starter adapter.py
  #   ahmm conform adapter.py --python .venv --known-failures known-failures.toml --pin
  conform:
    name: Test our library
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install aliased-hmm
        run: python -m pip install "${AHMM_SOURCE:?Set the repository variable AHMM_SOURCE}"
      - name: Install our library
        run: |
          python -m venv .venv
          .venv/bin/python -m pip install numpy .
      - name: Fetch the last run
        uses: actions/cache/restore@v5
        with:
          path: last-run.json
          key: ahmm-conform-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ahmm-conform-
      - name: Check
        id: check
        run: ahmm conform adapter.py --python .venv --known-failures known-failures.toml --json run.json
      - name: Compare with the last run
        if: ${{ !cancelled() && hashFiles('run.json') != '' }}
        run: |
          against=(--against last-run.json)
          if [ ! -f last-run.json ]; then
            echo "::warning::There is no earlier run to compare with."
            against=()
          fi
          ahmm report --from run.json "${against[@]}" --out ahmm-report || status=$?
          cat ahmm-report/summary.md >> "$GITHUB_STEP_SUMMARY"
          cp run.json last-run.json
          exit "${status:-0}"
      # A loss that reaches the default branch fails there once, and is the standard from then on.
      - name: Keep this run for the next
        if: >-
          ${{ !cancelled() && steps.check.outcome == 'success'
          && github.ref_name == github.event.repository.default_branch }}
        uses: actions/cache/save@v5
        with:
          path: last-run.json
          key: ahmm-conform-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: conformance-report
          path: |
            ahmm-report
            ahmm-failures

  verify:
    name: Check the paper
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: python -m pip install "${AHMM_SOURCE:?Set the repository variable AHMM_SOURCE}"
      # Name a file of your own claims to check those instead.
      - name: Check
        run: ahmm verify --json run.json
      - name: Report
        if: ${{ !cancelled() && hashFiles('run.json') != '' }}
        run: |
          ahmm report --from run.json --out ahmm-report || status=$?
          cat ahmm-report/summary.md >> "$GITHUB_STEP_SUMMARY"
          exit "${status:-0}"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: verification-report
          path: ahmm-report
