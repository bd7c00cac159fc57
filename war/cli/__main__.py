"""Runs the `war` command as `python -m war.cli`."""

from war.cli.main import main

if __name__ == "__main__":
    main()
