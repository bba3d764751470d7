"""The algorithms. Read search.py first: most of the others are that loop with one thing changed."""
