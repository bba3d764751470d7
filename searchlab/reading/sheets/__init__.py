"""The text of a problem, as a sheet or a lab file has it. Each form is read with the tokens that answers use."""

from .estimates import read_pairs
from .graphs import AS_WRITTEN, BOTH_WAYS, DASH, ONE_WAY, UNSAID, graph_and_h, names_apart, read_arcs
from .grids import read_board, read_cells
from .lines import cleaned, h_apart, lines_of, read_literal
from .rows import Row, read_rows
from .sheet import SHORT, Exact, as_number, written
from .trees import read_connectors, read_game
