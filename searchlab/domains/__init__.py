"""Ready-made problems: graphs, puzzles and the worked examples of the lessons."""
