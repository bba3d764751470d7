"""Backtracking: depth-first search that keeps its current path as a list."""

from ..narration import BACKTRACK, runs, under
from ..problems import Problem
from ..record import BUDGET, Node, Pile, Run, Tree


def backtracking_search(tree: Tree) -> Node | None:
    SL, DE = Pile(tree, "SL"), Pile(tree, "DE")
    NSL = Pile(tree, "NSL", tree.start())  # 1
    while NSL:
        CS = NSL.first  # 2
        tree.visit(CS)
        SL.add(CS)
        if tree.is_goal(CS):  # 3
            return CS
        NSL.add(*tree.expand(CS))  # 4
        while SL and SL.first is NSL.first:  # 5
            tree.back_out_of(SL.first, CS)
            NSL.take()
            DE.add(SL.take())
    return None


@runs(backtracking_search)
def backtrack(problem: Problem, *, children: str = "first", budget: int = BUDGET) -> Run:
    """CS is the current state, SL the path to it, NSL the states not yet finished with, and DE the dead ends."""
    return Tree(problem, under(BACKTRACK, children=children), budget).search(backtracking_search)
