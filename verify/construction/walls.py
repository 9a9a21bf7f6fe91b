"""The zeros of A that stop (x, y) = (τ_{n−1}, τ_n) from leaving (1, 0).

Each zero entry of A must not turn negative in A_H, which walls off one side of (1, 0). Planting
enough walls builds an identifiable model. The tests hold this against z3 on definition (10).
"""

from enum import Enum
from typing import Any

from verify.construction.dice import Dice
from verify.construction.graph import Entry, Pattern


class Wall(Enum):
    RIGHT = "x ≤ 1"
    LEFT = "x ≥ 1"
    FLOOR = "y ≥ 0"
    CEILING = "y ≤ 0"


def plant(dice: Dice, pattern: Pattern, block: list[int], leave_gap: bool) -> None:
    """Fix zeros outside the aliased block that enclose (1, 0), or that fall one wall short."""
    walls = dice.pick(_enclosures(*block))
    if leave_gap and walls:
        walls.remove(dice.pick(walls))
    for wall in walls:
        sites = [_site(wall, k, dice.n) for k in range(dice.n - 2)]
        sites = [
            (zero, positive)
            for zero, positive in sites
            if zero not in pattern.positive
            and (positive in pattern.positive or positive not in pattern.fixed)
        ]
        if sites:
            zero, positive = dice.pick(sites)
            pattern.fix(*zero, False)
            pattern.fix(*positive, True)


def enclosed(transition: list[list[Any]]) -> bool:
    """Whether the zeros of a minimal model leave (1, 0) no way to move."""
    n = len(transition)

    def stands(wall: Wall) -> bool:
        sites = (_site(wall, k, n) for k in range(n - 2))
        return any(not transition[i][j] and transition[k][m] for (i, j), (k, m) in sites)

    block = [entry for row in transition[-2:] for entry in row[-2:]]
    return any(all(map(stands, walls)) for walls in _enclosures(*block))


def _site(wall: Wall, k: int, n: int) -> tuple[Entry, Entry]:
    """The zero entry and the positive one with which the non-aliased state k raises a wall."""
    first, last = n - 2, n - 1
    return {
        Wall.RIGHT: ((k, first), (k, last)),
        Wall.FLOOR: ((k, last), (k, first)),
        Wall.LEFT: ((last, k), (first, k)),
        Wall.CEILING: ((first, k), (last, k)),
    }[wall]


def _enclosures(a: Any, b: Any, c: Any, d: Any) -> list[list[Wall]]:
    """The sets of further walls that each enclose (1, 0), given the block [[a, b], [c, d]]."""
    if b and c:
        # A zero on the diagonal is a falling wall: a = 0 keeps (x, y) below it, d = 0 above.
        options = [
            (True, list(Wall)),
            (not a, [Wall.LEFT, Wall.FLOOR]),
            (not d, [Wall.RIGHT, Wall.CEILING]),
            (not a and not d, [Wall.LEFT, Wall.RIGHT]),
            (not a and not d, [Wall.FLOOR, Wall.CEILING]),
        ]
        return [walls for applies, walls in options if applies]
    if not b and not c and a == d:
        return [list(Wall)]
    standing = {
        Wall.RIGHT: not c and a <= d,
        Wall.LEFT: not c and a >= d,
        Wall.FLOOR: not b and a >= d,
        Wall.CEILING: not b and a <= d,
    }
    return [[wall for wall, stands in standing.items() if not stands]]
