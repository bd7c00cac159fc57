"""Ways of scoring. Each has its deck, its number of cards to turn up, its scores and words."""
