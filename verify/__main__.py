"""``python -m verify`` is the ``ahmm`` command."""

from verify.cli.main import main

if __name__ == "__main__":
    main()
