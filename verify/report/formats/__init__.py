"""Writes a `Document` as HTML, Markdown and SVG. All escaping happens here."""
