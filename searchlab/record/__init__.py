"""What an algorithm works with: the tree and OPEN, which record a history, and the run that results."""
