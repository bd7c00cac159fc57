"""The maths topics, one to a file. war/scoring/topic.py says how to add one."""
