"""Works out the views from the state of the game."""
