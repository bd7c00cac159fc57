"""The dialogs and the ending, which open over the table. panels.py says which of them is open."""
