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
  conform:
    name: Test our implementation
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install
        run: python -m pip install "${AHMM_SOURCE:?Set the repository variable AHMM_SOURCE}"
      # `ahmm starter` writes an adapter to begin from.
      - name: Check
        run: ahmm conform adapter.py --json run.json
      - name: Report
        if: ${{ !cancelled() && hashFiles('run.json') != '' }}
        run: |
          ahmm report --from run.json --out ahmm-report || status=$?
          cat ahmm-report/summary.md >> "$GITHUB_STEP_SUMMARY"
          exit "${status:-0}"
      - uses: actions/upload-artifact@v4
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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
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
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: verification-report
          path: ahmm-report
