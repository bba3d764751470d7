"""What a state space, an AND/OR problem and a game are, and the checks on what is passed in."""
