assert len(run.actions) == 4
assert (len(run.history[-1].open), len(run.order), run.generated + 1) == (19, 26, 45)
