"""The rules. No DOM, clock or I/O, in the Python that all three interpreters share."""
