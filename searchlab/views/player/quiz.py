"""Predict mode's questions, read off the history. Each is asked `at` the shot before the one that answers it.

All have the `right` answer and `why`. Most ask for a node's key, and any that `tie` with the right one count too.
The others bring their own `prompt`, the nodes that they are `about`, and `choices`: each with the slip that gives it.
"""

from collections import Counter, defaultdict
from itertools import pairwise
from math import inf, isclose
from random import Random
from typing import Any

from ...language import _, closed_up, number
from ...record import CLOSED, OPEN, AndOrGraphRun, Family, Frame, Node, cheaper, events
from ..scene import Scene
from ..scene.and_or_graph import hoped

Question = dict[str, Any]

MOST_VALUES = 3  # questions on a child's value, in one round
MOST_ALIKE = 2  # questions on a pointer, for each thing that can happen to one
MOVES = {events.REDIRECT_OPEN, events.REDIRECT_CLOSED, events.REOPEN}
STAYS = {events.KEEP_OPEN, events.KEEP_CLOSED, events.STAY, events.IGNORE}


def quiz(scene: Scene) -> dict[str, Any] | None:
    family = scene.history.method.family
    leaves, questions = [], []
    if family == Family.GAMES:
        prompt = _("Which leaf is read next?")
        leaves = [key for node, key in scene.keys.items() if node.state in getattr(scene.tree, "values", ())]
        if leaves:
            questions = _next_leaf(scene)
    else:  # the player offers the nodes on the waiting lists
        prompt = _("Which node is taken next?")
        if family != Family.WATCHED:
            questions = [*_next_node(scene), *_child_values(scene), *_pointers(scene)]
    if not questions:
        return None
    return {
        "prompt": prompt,
        "questions": sorted(questions, key=lambda question: question["at"]),
        "leaves": leaves,
        "places": {key: scene.states.key(node) for node, key in scene.keys.items()} if scene.states else {},
        "tickets": _tickets(scene) if any("byAge" in question for question in questions) else {},
    }


def _frames(scene: Scene, *wanted: str) -> list[Frame]:
    return [shot.frame for shot in scene.shots[: scene.opening] if shot.frame.event in wanted]


def _joined(*sentences: str) -> str:
    return closed_up(" ".join(sentences))


# Which node is next?


def _next_node(scene: Scene) -> list[Question]:
    lists, trails = scene.history.method.lists_of("open", "back"), scene.history.method.lists_of("trail")
    questions = []
    for index in scene.takes:
        before, shot = scene.history[index - 1], scene.shots[index]
        taken_before = {node for name in trails for node in before.all(name)}
        ranks = {node: rank for name in lists for node, rank in before.all(name).items() if node not in taken_before}
        if len(ranks) > 1:
            taken = shot.frame.node
            question = {"at": index - 1, "right": scene.keys[taken], "tie": [], "why": shot.sentence}
            if isinstance(scene.run, AndOrGraphRun):  # the picture cannot show which marked tip is first
                marked = hoped(before)
                question["tie"] = [scene.keys[node] for node in ranks if node in marked and node is not taken]
                question["note"] = _("Ties are free: any tip that the marks lead to will do.")
            elif "ties" in scene.run.conventions:
                rank = ranks.pop(taken)
                question |= _at_a_tie(scene, rank, ranks, shot.sentence)
            questions.append(question)
    return questions


def _at_a_tie(scene: Scene, first: tuple[Any, ...], others: dict[Node, Any], why: str) -> Question:
    """What a tie adds to a question. A rank is a key, perhaps the tie rule's value, a ticket and a node."""
    tied = [node for node, rank in others.items() if rank[0] == first[0]]
    if not tied:
        return {}
    ties = scene.run.conventions["ties"]
    rule = scene.history.method.words.get(("ties", ties))
    if not rule:  # a function settles them, and the title cannot say how
        return {"tie": [scene.keys[node] for node in tied], "note": _("Ties are free: any of the best will do.")}
    why = _joined(why, _("There was a tie, and {rule}.", rule=_(rule)))
    if not any(others[node][:-2] == first[:-2] for node in tied):
        return {"why": why}
    note = _("The small numbers give the order of joining OPEN. A node that gets a new path joins anew.")
    if ties not in ("oldest", "newest"):
        last_resort = _("If that rule leaves a tie, the oldest goes first.")
        why = _joined(why, last_resort)
        note = _joined(_("The rule for ties is in the title."), last_resort, note)
    return {"why": why, "note": note, "byAge": True}


def _tickets(scene: Scene) -> dict[str, list[tuple[int, int]]]:
    """Each node's place in line, from each shot at which it joins OPEN. The picture cannot show who is older."""
    tickets = defaultdict(list)
    for index, shot in enumerate(scene.shots[: scene.opening]):
        for (name, node), row in shot.rows.items():
            if name == OPEN and row:
                rank, _facts = row
                tickets[scene.keys[node]].append((index, abs(rank[-2])))  # it is negative if the newest goes first
    return tickets


# What is a child's value?


def _child_values(scene: Scene) -> list[Question]:
    """The first few children whose value is a sum, and on which slips would show."""
    method, born = scene.history.method, scene.history.as_born
    if method.family != Family.PATHS:
        return []
    if {"h", "f"} <= set(method.shows) and all(born(node, "f") == born(node, "g") + node.h for node in scene.keys):
        fact = "f"
    elif "{g}" in method.note:
        fact = "g"
    else:
        return []
    questions: list[Question] = []
    first = {node.state: node for node in reversed(scene.keys)}  # a later copy might have its value on show
    for frame in _frames(scene, events.EXPAND):
        children = [node for node in frame.changed(OPEN) + frame.changed("mark") if first[node.state] is node]
        if children and frame.get(frame.node, "g"):  # under a start, g is only the arc's cost
            asked = (_child_value(scene, frame, child, fact) for child in children)
            if question := next(filter(None, asked), None):
                questions.append(question)
        if len(questions) == MOST_VALUES:
            break
    return questions


def _child_value(scene: Scene, frame: Frame, child: Node, fact: str) -> Question | None:
    n = frame.node
    g, cost, right = frame.get(n, "g"), frame.get(child, "cost"), frame.get(child, fact)
    h = child.h if fact == "f" else 0
    slips = {  # of slips that give one value, the last is named
        g + frame.get(n, "cost") + cost + h: _("That counts the arc into the parent twice: it is in the parent's g."),
        g + cost + cost + h: _("That counts the arc twice."),
        g + h: _("That leaves out the arc."),
        cost + h: _("That leaves out the parent's g."),
    }
    if fact == "f":
        slips[g + cost] = _("That leaves out the child's h.")
        slips[g + cost + n.h] = _("That has the parent's h in place of the child's.")
        slips[g + n.h + cost + h] = _("That adds the parent's h: start from its g, not its f.")
        prompt = _(
            "{n} has g = {g} and h = {h}. An arc of cost {arc} leads to its child {child}, with h = {estimate}. "
            "What is the child's f = g + h?"
        )
        why = _("{child} has f = ({g} + {arc}) + {estimate} = {right}.")
    else:
        prompt = _("{n} has g = {g}. An arc of cost {arc} leads to its child {child}. What is the child's g?")
        why = _("{child} has g = {g} + {arc} = {right}.")
    offered = _offered(right, list(slips), Random(f"{frame.index} {number(right)}"))
    if not offered:
        return None
    words = {"child": scene.history.name(child), "arc": number(cost), "estimate": number(h), "right": number(right)}
    choices = {number(value): slips.get(value, "") for value in offered} | {number(right): ""}
    return {
        "at": frame.index - 1,
        "prompt": frame.say(prompt, n, **words),
        "about": [scene.keys[n]],
        "choices": list(choices.items()),
        "right": number(right),
        "why": frame.say(why, n, **words),
    }


def _offered(right: float, slips: list[float], dice: Random) -> list[float]:
    """The right value and two wrong ones, smallest first. The right one is as likely to be in one place as another."""
    if right == inf:
        return []
    wrong = {number(value): value for value in slips if value < inf and not isclose(value, right, rel_tol=1e-4)}
    below = [value for value in wrong.values() if value < right]
    above = [value for value in wrong.values() if value > right]
    places = [place for place in (0, 1, 2) if place <= len(below) and 2 - place <= len(above)]
    if not places:
        return []
    place = dice.choice(places)
    return sorted([*dice.sample(below, place), right, *dice.sample(above, 2 - place)])


# Does a pointer move?


def _pointers(scene: Scene) -> list[Question]:
    if not MOVES & scene.history.method.events:
        return []
    questions = []
    asked: Counter[str] = Counter()
    for frame in _frames(scene, *MOVES, *STAYS):
        if asked[frame.event] < MOST_ALIKE and (question := _pointer(scene, frame)):
            asked[frame.event] += 1
            questions.append(question)
    return questions


def _pointer(scene: Scene, frame: Frame) -> Question | None:
    old, before = frame.node, scene.history[frame.index - 1]
    n, parent, old_g = (before.get(old, fact) for fact in ("met from", "parent", "g"))
    if parent in (None, n) or old is n:  # there is no pointer, or nowhere else for it to go
        return None
    g, waiting = before.get(n, "g"), old in before.all(OPEN)
    moves = frame.event in MOVES
    offer = frame.get(old, "g" if moves else "offer")
    cost = offer - g
    if cheaper(_as_shown(g) + _as_shown(cost), _as_shown(old_g)) != cheaper(offer, old_g):
        return None  # the rounded numbers would mislead
    words = {"list": _(OPEN if waiting else CLOSED), "old": number(old_g), "from": number(g), "arc": number(cost)}
    prompt = _(
        "{n} is on {list} with g = {old}. It is met again from {met from}, which has g = {from}, "
        "by an arc of cost {arc}. Does its pointer move?"
    )
    total = _("The new path costs {g} + {arc} = {offer}.", g=number(g), arc=number(cost), offer=number(offer))
    return {
        "at": before.index,
        "prompt": frame.say(prompt, old, **words),
        "note": _("Only a cheaper path can move a pointer."),
        "about": [scene.keys[old], scene.keys[n]],
        "choices": [(_("It moves"), ""), (_("It stays"), "")],
        "right": _("It moves") if moves else _("It stays"),
        "why": _joined(total, scene.shots[frame.index].sentence),
    }


def _as_shown(value: float) -> float:
    return float(number(value)) if isinstance(value, float) else value


# Which leaf is next?


def _next_leaf(scene: Scene) -> list[Question]:
    """Each is asked just after the leaf before it is read, when no cut has been shown yet."""
    reads = [i for i, shot in enumerate(scene.shots[: scene.opening]) if shot.frame.event == events.FINISHED]
    questions = []
    for at, index in pairwise(reads):
        frame = scene.shots[index].frame
        cuts = [shot.sentence for shot in scene.shots[at:index] if shot.frame.event == events.CUT]
        if not cuts:
            cuts = [_("Nothing can be cut yet.")]
        why = [*cuts, frame.say(_("So {n} is read next."))]
        questions.append({"at": at, "right": scene.keys[frame.node], "tie": [], "why": _joined(*why)})
    return questions
