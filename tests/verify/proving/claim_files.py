"""Writes a user's file of claims, and checks it in this process."""

import textwrap

from verify.proving import runner
from verify.proving.checks import Settings

HEAD = """\
from fractions import Fraction
from verify.claims.draws import SMALL, population
from verify.claims.notation.chain import *
from verify.claims.reference import on
from verify.proving import *
mine = Section("mine")
x, y = variable("x"), variable("y")
"""
FIRST_LINE = HEAD.count("\n") + 1


def written(folder, body, name="claims.py"):
    (folder / name).write_text(HEAD + textwrap.dedent(body).lstrip("\n"), encoding="utf-8")
    return str(folder / name)


def checked(folder, body, settings=None, **options):
    """The result of each claim of the file, by its id."""
    path = written(folder, body)
    run = runner.run([path], settings or Settings(), jobs=1, **options)
    return {claim.id: claim for claim in run.claims + run.supporting}
