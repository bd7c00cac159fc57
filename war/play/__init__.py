"""A sitting at the table: commands in, things to show out. No browser is needed."""
