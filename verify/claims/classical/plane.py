"""Classical results on connected subsets of the plane."""

from collections.abc import Mapping

from verify.claims.notation.connectedness import PlaneSet
from verify.claims.notation.region import between, x, y
from verify.proving import All, Eq, ForAll, Formula, Implies, Term, classical, replace, term
from verify.proving.facts import Rule

Point = Mapping[Term, Term]


def _same(first: Point, second: Point) -> Formula:
    return Eq(first[x], second[x]) & Eq(first[y], second[y])


def _at_time(path: Point, time: Term, moment: int) -> Point:
    return {axis: replace(place, {time: term(moment)}) for axis, place in path.items()}


@classical("Path-connected sets are connected", "Munkres, Topology, 2nd edition, Section 24")
def joined_by_paths(region: PlaneSet, base: Point, path: Point, time: Term) -> Rule:
    """A set is connected if each of its points is joined to one base point by a path within it.
    A rational function of time that has a value throughout [0, 1] is such a path."""
    moving = (node for place in path.values() for node in place.walk() if time in node.variables)
    rational = {"variable", "named", "add", "sub", "mul", "div", "neg", "pow", "when"}
    fixed = region.member.variables.union(*(place.variables for place in base.values()))
    if time in fixed or any(node.op not in rational for node in moving):
        raise ValueError("the path must be rational in a time that nothing else mentions")
    if any(place.variables & {x, y} for place in base.values()):
        raise ValueError("all paths must start from one point")
    inside = Implies(region.member & between(0, time, 1), replace(region.member, path))
    ends = _same(_at_time(path, time, 0), base) & _same(_at_time(path, time, 1), {x: x, y: y})
    premises = ForAll([x, y, time], inside), ForAll([x, y], Implies(region.member, ends))
    return premises, region.connected


@classical("An isolated point of a connected set", "Munkres, Topology, 2nd edition, Section 23")
def isolated_point(region: PlaneSet, base: Point, radius: Term) -> Rule:
    """A connected set that has an isolated point has no other, since that point alone is both
    open and closed in it."""
    if any(each.variables & {x, y} for each in (radius, *base.values())):
        raise ValueError("the point and the radius must be fixed")
    near = All(*(between(-radius, axis - base[axis], radius) for axis in (x, y)))
    at_base = _same({x: x, y: y}, base)
    isolated = ForAll([x, y], Implies(near & region.member, at_base))
    premises = [region.connected, radius > 0, replace(region.member, base), isolated]
    return premises, ForAll([x, y], Implies(region.member, at_base))
