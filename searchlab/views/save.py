"""Writing a run, a question or a figure to a file that needs no kernel."""

import io
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image, ImageColor

from ..files import write_whole
from ..language import _, current_language
from ..problems import Point, check_choice
from ..record import progress_bar
from ..tracebacks import public
from .figures import paint
from .figures.draw_question import Posed, draw_question
from .figures.draw_run import PARTS, STILL_NODES, Parts, chosen, draw, lay_out, scene_for
from .figures.picture import as_svg
from .figures.svg import as_image
from .pad.page import question_html
from .player.player import Player, play
from .scene import MAX_NODES, PALETTE, Scene, light

GIF_PIXELS = 1500, 1100  # in a larger tree, a GIF follows the current node
GIF_NODES = 100  # each frame is a whole figure, so an animation draws fewer nodes than the player
GIF_STEP, GIF_END = 700, 4000  # milliseconds
PRINT_DPI = 300
PLAIN_PAGE = "body{font:16px/1.4 system-ui,sans-serif;max-width:50em;margin:auto;padding:1em}"


@public
def save(
    run: Any, path: str | Path, step: int | None = None, *,
    max_nodes: int | None = None, parts: Parts = PARTS, size: paint.Size | None = None, pages: bool = False,
    overwrite: bool = False,
) -> Path:  # fmt: skip
    """Write .html (the whole player), .gif (the animation), or one step as .svg, .png or .pdf.

    With `pages`, a PDF has a page for each expansion, and for each step such as a reopening or a cut.
    `parts` and `size` are as for `draw`.
    A player or a comparison can be saved as .html, and a problem or a figure as a still picture.
    A question gives its words and picture, for an exam paper. As .html it has a pad to write the answer on.
    """
    if not isinstance(path, str | Path):
        raise TypeError(_("Give the run first, and then the file's name: sl.save(run, 'search.html')."))
    path = Path(path).expanduser()
    kind = check_choice(_("The file's ending"), path.suffix, (".html", ".gif", ".svg", ".png", ".pdf"))
    check_free([path], overwrite)
    if not path.parent.is_dir():
        raise ValueError(_("There is no folder {folder}. Make it first, or save somewhere else.", folder=path.parent))
    if isinstance(run, Player) and kind != ".html":
        raise TypeError(_("A player can be saved only as .html. For a picture, save the run itself."))
    if pages and kind != ".pdf":
        raise ValueError(_("Only a PDF can have pages. End the file's name with .pdf."))
    if kind == ".html" and (parts is not PARTS or size is not None):
        raise ValueError(_("parts and size are for pictures. A saved page has every part, and fills its window."))
    content = io.BytesIO()  # the file is touched only when all of it is ready
    if isinstance(run, Posed | Figure):
        if kind == ".gif" or pages or step is not None or parts is not PARTS:
            raise ValueError(_("A question or a figure has no steps or parts. Save it whole, as .png, .svg or .pdf."))
        _write_still(run, kind, size, content, path.stem)
    elif kind == ".html":
        player = run if isinstance(run, Player) else play(run, step or 0, max_nodes=max_nodes or MAX_NODES)
        content.write(document(player.summary, player.html(fill=True, step=step)).encode())
    elif kind == ".gif":
        scene = scene_for(run, max_nodes or GIF_NODES, parts := chosen(parts))
        _write_gif(_figures(scene, range(len(scene.shots)), parts, size, GIF_PIXELS), content)
    elif pages:
        scene = scene_for(run, max_nodes or STILL_NODES, parts := chosen(parts))
        if scene.left_out:
            message = _("This run is too long for a page for each expansion. Pass a larger max_nodes than {most}.")
            raise ValueError(message.format(most=max_nodes or STILL_NODES))
        with PdfPages(content) as pdf:
            for figure in _figures(scene, scene.highlights, parts, size):
                pdf.savefig(figure)
    else:
        draw(run, step, max_nodes=max_nodes or STILL_NODES, parts=parts, size=size).savefig(content, format=kind[1:])
    write_whole(path, content.getvalue(), replace=overwrite)
    return path


def check_free(files: Iterable[Path], overwrite: bool) -> None:
    for file in files:
        if file.exists() and not overwrite:
            raise FileExistsError(_("{path} is already there. Choose another name, or pass overwrite=True.", path=file))


def _write_still(what: Posed | Figure, kind: str, size: paint.Size | None, file: io.BytesIO, title: str) -> None:
    if isinstance(what, Figure) and size is not None:
        raise ValueError(_("A figure has its size already. Give size to sl.draw."))
    if kind == ".html":
        if isinstance(what, Figure):
            body = as_image(as_svg(what))
        else:
            body = question_html(what.pad_data() | {"note": what.note(origin=False).data()}, title)
        file.write(document(title, body, PLAIN_PAGE).encode())
    elif isinstance(what, Figure):
        what.savefig(file, format=kind[1:])
    else:
        draw_question(what, size).savefig(file, format=kind[1:], dpi=PRINT_DPI)


def document(title: str, body: str, style: str = "body{margin:0}") -> str:
    if "<script" in body:
        body += _without_scripts()
    return (
        f'<!doctype html>\n<html lang="{current_language()}"><head><meta charset="utf-8">'
        '<meta name="generator" content="searchlab"><meta name="viewport" content="width=device-width">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title><style>{style}</style></head>\n'
        f"<body>{body}</body></html>\n"
    )


def _without_scripts() -> str:
    """JupyterLab's own viewer runs none at first."""
    advice = _(
        "Scripts are off here, and this page needs them. In JupyterLab, press Trust HTML above the page. "
        "Or open the file in a browser, from your computer's own list of files."
    )
    look = "position:sticky;bottom:0;margin:0;padding:8px 16px;background:#fe9;color:#000;font:16px sans-serif"
    unprinted = "<style>@media print{noscript{display:none}}</style>"
    return f'<noscript>{unprinted}<p style="{look}">{advice}</p></noscript>'


def _figures(
    scene: Scene, shots: Sequence[int], parts: set[str], size: paint.Size | None, crop: Point | None = None
) -> Iterator[Figure]:
    """All of one size, and with each node always in the same place."""
    sheets, window = lay_out(scene, shots, parts, size, crop)
    figures = paint.frames(sheets, window, size)
    for _sheet in progress_bar(sheets, _("Drawing frames:"), delay=1.5):
        yield next(figures)


def _write_gif(figures: Iterable[Figure], file: io.BytesIO) -> None:
    frames: list[Image.Image] = []
    palette = _palette()
    for figure in figures:
        if not frames:
            figure.set_dpi(96)
            canvas = FigureCanvasAgg(figure)
        canvas.draw()
        still = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
        frames.append(still.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE))
    durations = [GIF_STEP] * (len(frames) - 1) + [GIF_END]
    frames[0].save(file, format="gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)


def _palette() -> Image.Image:
    """Our colours, each fading to white. With one palette for all frames, a frame need store only what changed."""
    image, shades = Image.new("P", (1, 1)), 256 // len(PALETTE)
    colours = [ImageColor.getrgb(light(name)) for name in PALETTE]
    faded = [[value + (255 - value) * i // shades for value in rgb] for rgb in colours for i in range(shades)]
    tinted = [rgb for rgb in faded if min(rgb) < 245]  # Pillow would take anything paler for the paper
    image.putpalette([value for rgb in [[255, 255, 255], *tinted] for value in rgb])
    return image
