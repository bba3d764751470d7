"""Each algorithm's numbered steps, and the sentences that say what happened at each frame."""
