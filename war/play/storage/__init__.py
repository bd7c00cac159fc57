"""What the device keeps between visits: preferences, results and unfinished games."""
