"""Finding a problem on which mistakes show, by hill climbing on the throws of the dice."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Any

from ..language import _
from ..record import OPEN, Run, events
from .allowed import Allowed
from .answers import Key
from .asks.ask import frames_at
from .drill_problems import EASY, Dice
from .following import Effort
from .judge import TO_DECIDE
from .question import NoQuestion, Question
from .recipes import CLOSED_SLIPS, Recipe, Shape
from .setting import attempted
from .slips import DEARER_KEPT, PATH, RULE_NAMES
from .statement import compares_paths, has_a_stack, meets_states_again
from .table import Algorithm

PATIENCE = 400  # variations of a problem that bring no gain, before a fresh one is tried
ENOUGH = 1000  # problems, after which one serves whose only flaws are near misses

# What each flaw weighs. From HIDDEN_SAVING up, it is pointless to look for others.
NEAR_MISS = 0.1
HIDDEN_SLIP = 1
HIDDEN_SAVING = 100  # a slip with a cheaper path to a node on CLOSED, which is the hardest to come by
HIDDEN_RULE = 200  # another course's rule for such a path
TIE = 300
WRONG_SIZE = 400  # for each one that the length, or the shape, is off by


def most_telling(
    algorithm: Algorithm, recipe: Recipe, source: Callable[[], float], level: int, conventions: dict[str, Any]
) -> Question:
    """Vary a problem a little, and keep the change unless it adds to the flaws."""
    aims = recipe.aims[level]
    aim = Dice(source).choice(aims) if aims else None
    best, lightest = None, inf
    dice, weight, waited = Dice(source), inf, 0
    for tried in range(recipe.tries):
        if lightest == 0 or (lightest < HIDDEN_SLIP and tried >= ENOUGH):
            break
        if waited > PATIENCE:
            weight = inf
        if weight == inf:
            varied, waited = Dice(source), 0
        else:
            varied = dice.varied()
        waited += 1

        question = attempt(algorithm, recipe, varied, level, conventions)
        if not question:
            continue
        found = total(flaws(question, recipe, level, aim), enough=weight)
        if found > weight:
            continue
        if found < weight:
            waited = 0
        dice, weight = varied, found
        if weight < lightest:
            best, lightest = question, weight
    if not best:
        raise ValueError(_("Under these rules, the search solves none of the problems that this drill makes."))
    return best


def attempt(
    algorithm: Algorithm, recipe: Recipe, dice: Dice, level: int, conventions: dict[str, Any]
) -> Question | None:
    problem = recipe.problem(dice, level)
    rules = recipe.rules(dice, problem) | conventions
    try:
        question = Question(algorithm, problem, recipe.ask, rules)
    except NoQuestion:
        return None
    return question if recipe.ends_well(question.run, level) else None


def total(weights: Iterator[float], enough: float) -> float:
    """Their sum, but only until it is more than enough: each one costs a search."""
    so_far = 0.0
    for weight in weights:
        so_far += weight
        if so_far > enough:
            break
    return so_far


def flaws(question: Question, recipe: Recipe, level: int, aim: Shape | None) -> Iterator[float]:
    """The weight of each flaw.

    Each common mistake must give a wrong answer and, unless the drill is easy, one that no other gives.
    A near miss need only give a wrong one.
    """
    least, most = recipe.lengths[level]
    length = recipe.length(question.run)
    off_by = max(0, least - length, length - most)
    if aim:
        off_by += sum(abs(has - wanted) for has, wanted in zip(recipe.shape(question.run), aim, strict=False))
    if off_by:
        yield WRONG_SIZE * off_by
        return
    right_runs = [run for _changes, run in question.judging.allowed.conventions]
    tied = any(has_a_tie(run) for run in right_runs)
    if tied and "ties" not in question.conventions:
        yield TIE
        return

    if DEARER_KEPT not in recipe.unseen and hides_the_rule_on_waiting(question):
        yield HIDDEN_SLIP

    model = question.asked.kind.model
    right = [model(question.asked.key(run)) for run in right_runs]
    taken = list(right)
    all_show = True
    for name, keys in wrong_answers(question, recipe, level):
        answers = [model(key) for key in keys]
        hidden = any(not answer or answer in taken for answer in answers)
        if tied and not hidden:
            hidden = any(only_breaks_a_tie(question, answer) for answer in answers)
        if hidden and name in CLOSED_SLIPS:
            yield HIDDEN_RULE if name in RULE_NAMES.values() else HIDDEN_SAVING
            return
        if hidden:
            all_show = False
            yield HIDDEN_SLIP
        if level != EASY:
            taken += answers

    if all_show:  # until then, near misses can wait
        diagnosis = question.judging.diagnosis
        for rule in recipe.near_misses[level]:
            key = diagnosis.key(attempted(rule, diagnosis.setting))
            if key and model(key) in right:
                yield NEAR_MISS


def wrong_answers(question: Question, recipe: Recipe, level: int) -> Iterator[tuple[str, list[Key]]]:
    """Each mistake that a drill should show, with its answers."""
    rules = question.run.conventions
    unseen = set(recipe.unseen)
    if level == EASY:
        unseen.update(recipe.unseen_if_easy)
    if not meets_states_again(question.run):
        unseen.update([*CLOSED_SLIPS, DEARER_KEPT])
    if question.run.status != "solved":
        unseen.add(PATH.name)
    if rules.get("goal_test") == "generation":
        unseen.add("goal tested when generated")

    for closed in recipe.rules_for_closed:
        name = RULE_NAMES["closed", closed]
        if name not in unseen and closed != rules["closed"]:
            yield name, [question.asked.key(question.setting.run(closed=closed))]
    for slip in question.algorithm.slips:
        if slip.common and slip.name not in unseen:
            yield slip.name, question.judging.diagnosis.keys(slip)


def hides_the_rule_on_waiting(question: Question) -> bool:
    """Where "keep" or "update" is stated, the other should give another answer. Stale entries have a slip to show."""
    run, stated = question.run, question.conventions.get("waiting")
    if not meets_states_again(run):
        return False
    if stated == "keep" and (compares_paths(run) or has_a_stack(run)):
        other = question.setting.run(waiting="update")
    elif stated == "update" and has_a_stack(run):
        other = question.setting.run(waiting="keep")
    else:
        return False
    if run.history.method.shows[-1] == "h":  # no path has any bearing on a greedy order
        return other.path == run.path
    return other.order == run.order


def has_a_tie(run: Run) -> bool:
    """With a tie, one mistake's answer could be a valid order too."""
    if "ties" not in run.conventions:
        return False
    for frame in frames_at(run, events.TAKE):
        ranks = run.history[frame.index - 1].all(OPEN)
        tied = [node for node, rank in ranks.items() if rank[0] == ranks[frame.node][0]]
        if run.conventions.get("waiting") == "copy":  # whichever entry of a state goes first, the order is the same
            tied = [frame.node, *(node for node in tied if node.state != frame.current)]
        if len(tied) > 1:
            return True
    return False


def only_breaks_a_tie(question: Question, answer: list[Any]) -> bool:
    """Such an answer is told that it breaks the rule on ties, and its slip is not named."""
    allowed = Allowed(question.algorithm, question.setting, ["ties", *question.judging.free])
    return allowed.closest(question.asked, answer, Effort(TO_DECIDE)).attempt.comparison.passed
