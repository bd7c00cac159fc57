"""One game at the table, from its deal to its ending."""
