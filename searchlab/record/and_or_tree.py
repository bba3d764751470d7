"""The tree that an AND/OR search grows, and the run that results."""

from dataclasses import dataclass, field
from functools import cached_property

from ..language import _, listing, number
from ..problems.problem import State
from .history import Node
from .run import Run


@dataclass(eq=False, slots=True)
class Subproblem(Node):
    """A node of an AND/OR tree. `h` is the current estimate of what it costs to solve."""

    kind: str | None = None  # "and" or "or", once it has been expanded
    children: list["Subproblem"] = field(default_factory=list, repr=False)
    mark: str | None = None  # "solvable", "unsolvable", "cut" or "dropped"
    best: "Subproblem | None" = field(default=None, repr=False)  # an OR node's chosen child
    undecided: int = 0  # how many of its children have no mark yet

    def chosen(self) -> list["Subproblem"]:
        """The tree below this node that has one child of each OR node and all of each AND node, level by level."""
        nodes = [self]
        for node in nodes:  # the list grows as we go
            nodes += [node.best] if node.best else node.children if node.kind == "and" else []
        return nodes


@dataclass(eq=False, repr=False)
class AndOrRun(Run):
    root: Subproblem | None = None  # if it was solved

    @property
    def solution(self) -> list[State] | None:
        """The nodes of the solution tree, level by level."""
        return [node.state for node in self.root.chosen()] if self.root else None

    @cached_property
    def cost(self) -> float | None:
        """The solution tree's cost: by sum, unless the run was by maximum."""
        if not self.root:
            return None
        nodes = self.root.chosen()
        return max(node.g for node in nodes) if self.conventions.get("cost") == "max" else sum(n.cost for n in nodes)

    @property
    def length(self) -> int | None:
        """The height of the solution tree."""
        return self.root.chosen()[-1].depth if self.root else None

    def result(self) -> list[str]:
        if self.solution is None:
            return []
        nodes = listing((str(self.problem.label(state)) for state in self.solution), most=12)
        return [_("solution tree: {nodes}", nodes=nodes), _("cost {cost}", cost=number(self.cost))]
