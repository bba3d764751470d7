"""Tic-tac-toe against the search, by clicking."""

from typing import Any

import ipywidgets

from ..domains.tic_tac_toe import TicTacToe
from ..language import _
from ..problems import check_count
from ..tracebacks import public
from ..tutor.feedback import needs_a_kernel
from .replying import reply_to, standing


class Match(ipywidgets.VBox):
    """The board on the left is the game. The one on the right shows how the search valued its last choices."""

    def __init__(self, depth: int) -> None:
        self.depth = ipywidgets.IntSlider(check_count("depth", depth, 1, 9), 1, 9, description=_("depth"))
        square = {"width": "56px", "height": "56px"}
        self.squares = [ipywidgets.Button(layout=square, style={"font_size": "24px"}) for _i in range(9)]
        for i, button in enumerate(self.squares):
            button.on_click(lambda _button, i=i: self.move(i))
        self.message, self.values = ipywidgets.Label(), ipywidgets.HTML()
        begin = [ipywidgets.Button(description=text) for text in (_("New: I begin"), _("New: it begins"))]
        begin[0].on_click(lambda _button: self.new_game(search_begins=False))
        begin[1].on_click(lambda _button: self.new_game(search_begins=True))
        grid = ipywidgets.GridBox(
            self.squares, layout={"grid_template_columns": "repeat(3, 60px)", "margin": "0 24px 0 0"}
        )
        super().__init__([ipywidgets.HBox([self.depth, *begin]), self.message, ipywidgets.HBox([grid, self.values])])
        self.add_class("searchlab-match")
        self.new_game(search_begins=False)

    def new_game(self, search_begins: bool) -> None:
        self.game, self.you, self.values.value = TicTacToe(), "O" if search_begins else "X", ""
        if search_begins:
            self.reply()
        self.refresh()

    def move(self, square: int) -> None:
        if board := dict(self.game.moves(self.game.start)).get(square):
            self.game = TicTacToe(board)
            self.reply()
            self.refresh()

    def reply(self) -> None:
        self.game, values = reply_to(self.game, self.depth.value)
        if values:
            self.values.value = values

    def refresh(self) -> None:
        board = self.game.start
        for i, button in enumerate(self.squares):  # a button is not repainted when its text becomes empty
            button.description, button.tooltip = board[i].replace(".", "\N{NO-BREAK SPACE}"), _("square {i}", i=i)
        self.message.value = standing(board, self.you)

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """With no kernel, a still picture: the search's reply to a first move in the corner."""
        _after, still = reply_to(TicTacToe("X........"), self.depth.value)
        return {**super()._repr_mimebundle_(**kwargs), "text/html": still + needs_a_kernel()._repr_html_()}

    def __repr__(self) -> str:
        return _("<Tic-tac-toe against the search>")


@public
def play_tic_tac_toe(depth: int = 2) -> Match:
    """Play against alpha-beta search that looks `depth` moves ahead."""
    return Match(depth)
