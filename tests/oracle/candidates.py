"""Answers to put to the judge: right ones, other rules' ones, near misses and beginnings."""

from dataclasses import replace
from fractions import Fraction

from tests.oracle.answers import NONE, is_right_so_far, numeral, plain
from tests.oracle.cases import ALGORITHMS, AND_OR, GAMES, other_facts, random_rules, some_allowed
from tests.oracle.choices import LeftOut
from tests.oracle.problems import Space

SLIPS = [1, -1, 2, Fraction("0.1"), Fraction("-0.05")]  # by how much a value is wrong


def some(rng, items, most):
    return rng.sample(items, min(most, len(items)))


def spell(rng, rows, values=None):
    """One way to write a pattern. `values` is the share of entries that keep their values."""
    if values is None:
        values = rng.choice([0, 0, 1, 1, 0.5])
    answer = []
    for groups in rows:
        entries = [entry for group in groups for entry in rng.sample(group, len(group))]
        answer.append(tuple((word, value if rng.random() < values else None) for word, value in entries))
    return tuple(answer)


def words(case, patterns):
    """What a wrong answer to this case might be made of."""
    problem = case.problem
    if case.family == GAMES:
        return game_words(case)
    if case.kind == "number":
        costs = [Fraction(rows[0][0][0][0]) for rows in patterns]
        return [numeral(cost + slip) for cost in costs for slip in SLIPS if cost + slip >= 0]
    if case.family == AND_OR:
        return [*problem.h, *problem.terminal]
    if case.ask == "monotone":
        return problem.goals + [f"{state}→{child}" for state in problem.arcs for child in problem.arcs[state]]
    if problem.kind == "puzzle":
        met = [word for rows in patterns for row in rows for group in row for word, _value in group]
        return sorted({child for board in problem.starts + met for child in problem.arcs[board]})
    return list(problem.arcs)


def game_words(case):
    game = case.problem
    values = sorted(set(game.worth.values()))
    leaves = [node for node in game.children if not game.children[node]]
    if case.kind == "values":
        return [f"{node}={value}" for node in [game.root, *game.children[game.root]] for value in values]
    if case.ask == "cuts":
        return [node + kind for node in game.children if node not in leaves for kind in ("(α)", "(β)", "")]
    if case.ask in ("order", "path"):
        return list(game.children)
    if case.ask == "pruned" and case.by_name:
        return leaves
    return [numeral(value) for value in values]


def other_answers(rng, case):
    """The answers under other rules, of other algorithms, and to the neighbouring ask."""
    rivals = [name for name in ALGORITHMS if can_answer(name, case)]
    others = []
    for name in [case.name, case.name, *some(rng, rivals, 2)]:
        others.append(replace(case, name=name, rules=random_rules(rng, name, case.ask, case.problem)))
    others += [replace(case, rules={key: value for key, value in case.rules.items() if key != "ties"})] * 2
    if case.kind == "sequence" and case.ask in ("order", "expanded", "path"):
        others.append(replace(case, ask="order" if case.ask == "path" else "path"))
    answers = []
    for other in others:
        try:
            patterns = some_allowed(rng, other)
        except LeftOut:
            continue
        share = None if other.name == case.name and other.ask == case.ask else 0  # another key may have no meaning
        answers += [spell(rng, rows, share) for rows in some(rng, patterns, 1)]
    return answers


def can_answer(name, case):
    rival = ALGORITHMS[name]
    if case.ask not in rival.asks or case.kind == "values":
        return False
    if case.ask == "value":
        return name == case.name
    if case.family == AND_OR and case.problem.kind == "graph":
        return name == case.name
    return any(maker in rival.problems for maker in ALGORITHMS[case.name].problems)


def simple_paths(space, most=200):
    paths = []
    waiting = [[start] for start in space.starts]
    for path in waiting:
        if path[-1] in space.goals:
            paths.append(path)
        if len(waiting) < most:
            waiting += [[*path, child] for child in space.arcs[path[-1]] if child not in path]
    return paths


def mutate(rng, answer, vocabulary):
    """The answer with one thing changed. It may happen to be right still."""
    rows = [list(row) for row in answer if row]
    if not rows:
        return (((rng.choice(vocabulary), None),),)
    row = rng.choice(rows)
    place = rng.randrange(len(row))
    word, value = row[place]
    changes = ["swap", "drop", "insert", "replace"]
    if value is not None:
        changes += ["wrong value", "wrong value"]
    if len(rows) > 1:
        changes += ["swap", "drop row", "repeat row"]
    change = rng.choice(changes)
    if change == "swap":
        row.insert(max(0, place - 1), row.pop(place))
    elif change == "drop":
        del row[place]
    elif change == "insert":
        row.insert(rng.randint(0, len(row)), (rng.choice(vocabulary), None))
    elif change == "replace":
        row[place] = (rng.choice(vocabulary), None)
    elif change == "wrong value":
        row[place] = (word, abs(value + rng.choice(SLIPS)))
    elif change == "drop row":
        rows.remove(row)
    else:
        rows.insert(rows.index(row), row)
    return tuple(tuple(row) for row in rows if row) or NONE


def beginnings(answer):
    """Every way of stopping after an entry, the shortest first."""
    return [(*answer[:done], row[:length]) for done, row in enumerate(answer) for length in range(1, len(row) + 1)]


def leaves_out_the_start(case, answer):
    """A whole path may be written without its start, so such an answer is another spelling, and no near miss."""
    if case.ask != "path" or answer == NONE:
        return False
    names = [word for word, _value in spelt_out(case, answer)[0]]
    if case.family == GAMES:
        return names[0] in case.problem.children[case.problem.root]
    start = case.problem.starts[0]
    return len(case.problem.starts) == 1 and start not in names and names[0] in case.problem.arcs[start]


def asks_for_a_tour(case):
    return case.ask == "path" and isinstance(case.problem, Space) and case.problem.kind == "salesman"


def spelt_out(case, answer):
    """A tour tells its own path: ACB by itself is A AC ACB."""
    if not asks_for_a_tour(case) or len(answer[0]) != 1:
        return answer
    tour, _value = answer[0][0]
    before = plain(tour[:length] for length in range(1, len(tour)))
    return ((*before, *answer[0]),)


def gives_another_fact(case, answer, patterns):
    """The numbers in an order may all be one other fact, such as g. A wrong value can make them so by chance."""
    values = [value for _word, value in answer[0][1:]]
    if not values or None in values or is_right_so_far(answer, patterns):
        return False
    return is_right_so_far(answer, other_facts(case))


def is_some_starts(case, row):
    """Some of several starts may be the beginning of the first OPEN, or the whole of the next."""
    starts = case.problem.starts if isinstance(case.problem, Space) else []
    return len(row) < len(starts) and all(word in starts for word, _value in row)


def has_one_meaning(case, answer, patterns):
    """No rule covers a member of a set named twice, values without the root's, or an empty row too many."""
    if case.kind == "values" and not any(word.startswith(case.problem.root) for word, _value in answer[0]):
        return False
    if case.kind == "sequence":
        return not leaves_out_the_start(case, answer) and not gives_another_fact(case, answer, patterns)
    if case.kind == "rows" and len(answer) == 1 and is_some_starts(case, answer[0]):
        return False
    if case.kind == "rows":
        return answer != NONE and (answer[-1] or any(len(rows) == len(answer) and not rows[-1] for rows in patterns))
    if case.kind == "number":
        return len(answer[0]) == 1
    if case.ask == "pruned" and not case.by_name:
        return True
    named = [word.removesuffix("(α)").removesuffix("(β)") for word, _value in answer[0]]
    return len(named) == len(set(named))


def candidates(rng, case, patterns):
    vocabulary = words(case, patterns)
    right = [spell(rng, rows) for rows in some(rng, patterns, 8) + rng.choices(patterns, k=2)]
    near = [mutate(rng, rng.choice(right), vocabulary) for _each in range(10)]
    others = other_answers(rng, case)
    answers = right + near + others + [NONE]
    for answer in some(rng, right, 4) + some(rng, near + others, 4):
        answers += some(rng, beginnings(answer), 1)
    if case.ask == "path" and isinstance(case.problem, Space):
        answers += [(tuple(plain(path)),) for path in some(rng, simple_paths(case.problem), 10)]
    if asks_for_a_tour(case):
        answers += [(((tour, None),),) for tour in case.problem.arcs]
    if case.kind == "number":
        answers += [(((word, None),),) for word in some(rng, vocabulary, 4)]
    return [answer for answer in dict.fromkeys(answers) if has_one_meaning(case, answer, patterns)]
