"""Reading what a student typed. Every token is given a place, or the first that has none is quoted in a refusal.

Nothing here knows the right answer.

>>> read_path("答：G←A←S。", "SAG") == read_path("s to a, a to g", "SAG")
True
"""

from .answer import End, Entry, Row
from .arcs import read_arcs, read_path
from .games import read_choice, read_cuts, read_leaves
from .names import Boards, Names, Words, as_typed_here
from .numbers import read_bound, read_number, read_numbers
from .ranges import read_range
from .rows import read_rows
from .sayings import is_blank, says_no, says_none, says_yes
from .sequences import begins_with_two_names, read_entries, read_members, read_names, read_signs
from .tables import read_table, read_with
from .tokens import Unreadable
from .typed import as_list, plain
from .writing import write_entries, write_range, write_rows
