"""The `war` command. CPython only: none of this is sent to the browser."""
