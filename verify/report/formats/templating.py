"""The Jinja environment for HTML and SVG, which escapes every value."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from verify.report.document import GLYPHS, legible


@cache
def environment() -> Environment:
    made = Environment(
        loader=PackageLoader("verify.report.formats"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Markup, a subclass of str, has been through this already.
        finalize=lambda value: legible(value) if type(value) is str else value,
    )
    made.globals["glyphs"] = GLYPHS
    return made


def filled(template: str, **values: object) -> str:
    return environment().get_template(template).render(values) + "\n"
