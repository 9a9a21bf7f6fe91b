"""One module per subcommand, named after it, with a function `command`.

Every module is imported to print ``ahmm --help``, so each imports its machinery inside `command`.
"""
