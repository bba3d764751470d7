"""Questions about a whole state space."""
