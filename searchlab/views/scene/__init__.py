"""What is drawn where, and how it changes at each step."""

from .and_or_graph import AndOrGraphView
from .and_or_tree import AndOrView
from .folding import Fold
from .game_tree import MOST_SHOWN_WHOLE, GameView
from .legend import SAMPLE, legend
from .looks import Cue
from .maze import MOST_CELLS, maze_panel
from .scene import LIST_ENTRIES, MAX_NODES, Scene, Spotlight
from .search_tree import TreeView
from .shapes import Box, Label, Panel, Shape, clipped, text_width
from .state_graph import estimates
from .styles import BOLD, FADED, HALO, IMAGE_CSS, OPACITY, PALETTE, light, style
