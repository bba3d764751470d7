assert len(run.actions) == 4
assert (len(run.history[-1].open), len(run.order), run.generated + 1) == (19, 26, 45)
assert len(run.history) == 78 and len(run.order) == 26 and "is a goal" in at(run, 77)
