"""The `war` command. This package runs on CPython only, and is not sent to the browser."""
