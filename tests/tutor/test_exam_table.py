"""One table is taught and asked for. The other says that it is not that one."""

import pytest

import searchlab as sl
from searchlab import examples as ex

CASES = [
    (sl.breadth_first, ex.a_to_u),
    (sl.depth_first, ex.a_to_u),
    (sl.uniform_cost, ex.five_cities),
    (sl.a_star, ex.must_reopen),
    (sl.and_or_breadth_first, ex.and_or),
]


@pytest.mark.parametrize("search, problem", CASES)
def test_the_taught_table_is_the_worked_solution_and_passes(search, problem):
    question = sl.question(search, problem(), ask="open")
    table = question.run.table(after=True)
    assert table.values.tolist() == question.working().values.tolist()
    assert question.mark([row for row in table["OPEN afterwards"] if "goal" not in row]).passed


@pytest.mark.parametrize("search, problem", CASES)
def test_a_row_after_is_the_next_row_before(search, problem):
    run = search(problem())
    assert list(run.table(after=True)["OPEN afterwards"])[:-1] == list(run.table()["OPEN"])[1:]


def test_a_reopened_node_is_on_one_list():
    row = sl.a_star(ex.must_reopen()).table(after=True).loc[3]
    assert (row["OPEN afterwards"], row["CLOSED afterwards"]) == ("B(2) G(6)", "S A")


def test_only_the_table_of_lists_before_has_the_warning():
    run = sl.breadth_first(ex.five_cities())
    assert "before each node" in repr(run.table()) and "after=True" in run.table()._repr_html_()
    others = run.table(after=True), run.table(detail=True), sl.backtrack(ex.dead_ends()).table()
    assert not any("before" in repr(table) for table in others)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_tables_own_headings_can_be_typed_over_an_answer(language):
    sl.set_language(language)
    question = sl.question(sl.breadth_first, ex.five_cities(), ask="open")
    table = question.run.table(after=True)[:-1]
    assert question.mark("\n".join(" | ".join(row) for row in [table.columns, *table.values])).passed


def test_the_table_of_a_hope_tree_has_only_real_tips_and_says_what_is_solved():
    table = sl.ao_star(ex.hope_tree(), levels=2).table(after=True)
    assert list(table["new tips"]) == ["B(3) C(3) E(3) F(2)", "g1(3) g2(2) h1(2) h2(2)", "m1(2) m2(2)", "p1(3) p2(2)"]
    assert table.loc[3, "decided"] == "l1 solvable, l2 solvable, L solvable, B solvable"
    assert table.loc[4, "decided"].endswith("S0 solvable")
