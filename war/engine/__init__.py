"""The rules of play. They use no DOM, clock or I/O, and run on all three interpreters."""
