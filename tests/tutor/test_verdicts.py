"""The judge passes exactly the answers that the oracle allows. tests/benchmarks/verdicts.py tries many more."""

import ast
from fractions import Fraction
from pathlib import Path

import pytest

import searchlab as sl
from searchlab.tutor.table import TABLE
from tests.oracle import library
from tests.oracle.answers import is_right, is_right_so_far, read
from tests.oracle.cases import ALGORITHMS, QUESTIONS, Case, allowed, seeded_case
from tests.oracle.choices import TooLong
from tests.oracle.problems import AndOr, Game, Space

SEEDS = range(2)


@pytest.mark.parametrize(("name", "ask"), QUESTIONS)
def test_the_judge_agrees_with_the_oracle(name, ask):
    for seed in SEEDS:
        tally = library.compare(name, ask, seed)
        assert tally.right > 0
        assert tally.disagreements == []
        assert tally.undecided == []


@pytest.mark.parametrize("waiting", ["keep", "copy"])
@pytest.mark.parametrize("name", ["breadth_first", "depth_first", "uniform_cost", "greedy", "a_star"])
def test_the_judge_agrees_with_the_oracle_on_children_that_already_wait(name, waiting):
    for ask in ("order", "path", "open"):
        tally = library.compare(name, ask, 2, waiting=waiting)
        assert tally.right > 0
        assert tally.disagreements + tally.undecided == []


def test_the_judge_agrees_with_the_oracle_on_a_tour_that_is_one_word():
    case, _patterns = seeded_case("nearest_neighbour", "path", 47)
    assert [tour for tour in case.problem.goals if library.question(case).mark(tour)] == ["ACDBA"]
    tally = library.compare("nearest_neighbour", "path", 47)
    assert tally.disagreements + tally.undecided == []


@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_oracle_knows_every_ask(name):
    asks = ALGORITHMS[name].asks
    case, _patterns = seeded_case(name, asks[-1], 0)
    for ask in sorted({ask for _name, ask in QUESTIONS} - set(asks)):
        case.ask = ask
        with pytest.raises(ValueError, match="ask"):
            library.question(case)


def test_the_asks_that_the_oracle_lacks_have_their_own_tests():
    """They are in test_counts_moves_ranges.py."""
    asks = {ask for algorithm in TABLE for ask in algorithm.asks}
    assert asks - {ask for _name, ask in QUESTIONS} == {"count", "move", "range"}


def test_the_oracle_knows_every_algorithm():
    homes = {name: getattr(getattr(sl, name), "__module__", "") for name in sl.__all__}
    searches = {name for name, home in homes.items() if home.startswith("searchlab.algorithms")}
    assert searches == set(ALGORITHMS) - {"admissible", "monotone"}


def test_only_the_bridge_imports_searchlab():
    for file in Path(library.__file__).parent.glob("*.py"):
        imports = [
            node
            for node in ast.walk(ast.parse(file.read_text("utf-8")))
            if isinstance(node, ast.Import | ast.ImportFrom)
        ]
        text = " ".join(map(ast.unparse, imports))
        assert ("searchlab" in text or "library" in text) == (file.name == "library.py")


# The oracle itself, on problems that are small enough to work out on paper.


def graph(arcs, **h):
    arcs = arcs | {"G": {}}
    return Space("graph", arcs, ["S"], ["G"], dict.fromkeys(arcs, 0) | h)


def right_ones(texts, name, ask, problem, **rules):
    patterns = allowed(Case(name, ask, rules, problem, by_name=True))
    return [text for text in texts if is_right(read(text), patterns)]


DIAMOND = graph({"S": {"A": 1, "B": 1}, "A": {"G": 1}, "B": {"G": 1}})


def test_an_open_tie_goes_both_ways_and_a_stated_one_does_not():
    texts = ["S A B G", "S B A G", "S A G"]
    assert right_ones(texts, "uniform_cost", "order", DIAMOND) == ["S A B G", "S B A G"]
    assert right_ones(texts, "uniform_cost", "order", DIAMOND, ties="newest") == ["S B A G"]


def test_costs_that_are_equal_as_fractions_tie():
    tenth, half = Fraction("0.1"), Fraction("0.15")
    problem = graph({"S": {"A": tenth, "B": half}, "A": {"C": 2 * tenth}, "B": {"G": half}, "C": {}})
    assert right_ones(["S A B C G", "S A B G"], "uniform_cost", "order", problem, ties="oldest") == ["S A B C G"]


def test_a_row_begins_with_the_node_that_leaves_next():
    right = ["A B; B G; G", "S; B(1) A; A G(2); G"]
    wrong = ["A B; A G; G", "A B; B G(3); G", "A B; B G"]
    assert right_ones(right + wrong, "uniform_cost", "open", DIAMOND) == right


def test_only_the_last_row_may_stop_early():
    patterns = allowed(Case("uniform_cost", "open", {}, DIAMOND, by_name=True))
    assert is_right_so_far(read("A B; B"), patterns)
    assert not is_right_so_far(read("A; B G"), patterns)


def test_a_closed_node_reopens_or_passes_its_saving_down():
    problem = graph({"S": {"A": 1, "B": 3}, "A": {"B": 1}, "B": {"G": 3}}, A=4)
    assert right_ones(["S B A B G", "S B A G", "S B G"], "a_star", "order", problem) == ["S B A B G", "S B A G"]
    assert right_ones(["5", "6"], "a_star", "cost", problem, closed="ignore") == ["6"]


def test_any_tip_of_a_graph_may_be_expanded():
    connectors = {"A": [{"B": 1, "C": 1}], "B": [{"D": 1}], "C": [{"D": 1}]}
    problem = AndOr("graph", connectors, ["D"], {"A": 0, "B": 0, "C": 0})
    assert right_ones(["A B C", "A C B"], "ao_star", "order", problem) == ["A B C", "A C B"]
    assert right_ones(["A B C", "A C B"], "ao_star", "order", problem, children="first") == ["A B C"]


def test_a_cut_on_equal_values_is_a_choice():
    children = {"A": ["B", "C"], "B": [], "C": ["D", "E"], "D": [], "E": []}
    game = Game(children, {"B": 3, "D": 3, "E": 5}, "MAX")
    assert right_ones(["C(α)", "C(β)", "none"], "alpha_beta", "cuts", game) == ["C(α)", "none"]


def test_an_endless_search_has_no_list_of_answers():
    with pytest.raises(TooLong):
        right_ones([], "depth_first", "order", graph({"S": {"S": 1, "G": 1}}), skip="nothing")
