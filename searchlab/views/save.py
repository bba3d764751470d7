"""Writing a run to a file that needs no kernel."""

import io
from html import escape
from pathlib import Path
from typing import Any

from PIL import Image, ImageColor

from ..language import _, current_language
from ..problems import check_choice
from ..record import progress_bar
from .figures import paint
from .figures.draw_run import draw, page
from .player.player import Player, play
from .scene import MAX_NODES, PALETTE, Box, Cue, Scene, light

GIF_NODES = 100  # each frame is a whole figure, so an animation draws fewer nodes than the player
GIF_STEP, GIF_END = 700, 4000  # milliseconds


def save(
    run: Any, path: str | Path, step: int | None = None, *, max_nodes: int | None = None, overwrite: bool = False
) -> Path:
    """Write .html (the whole player), .gif (the animation), or one step as .svg, .png or .pdf.

    A comparison can be saved as .html, and a problem as a still picture.
    """
    if not isinstance(path, str | Path):
        raise TypeError(_("Give the run first, and then the file's name: sl.save(run, 'search.html')."))
    path = Path(path).expanduser()
    kind = check_choice(_("The file's ending"), path.suffix, (".html", ".gif", ".svg", ".png", ".pdf"))
    if path.exists() and not overwrite:
        raise FileExistsError(_("{path} is already there. Choose another name, or pass overwrite=True.", path=path))
    if not path.parent.is_dir():
        raise ValueError(_("There is no folder {folder}. Make it first, or save somewhere else.", folder=path.parent))
    if isinstance(run, Player) and kind != ".html":
        raise TypeError(_("A player can be saved only as .html. For a picture, save the run itself."))
    content = io.BytesIO()  # the file is touched only when all of it is ready
    if kind == ".html":
        player = run if isinstance(run, Player) else play(run, step or 0, max_nodes=max_nodes or MAX_NODES)
        content.write(document(player.summary, player.html()).encode())
    elif kind == ".gif":
        _animate(Scene(run, max_nodes or GIF_NODES), content)
    else:
        draw(run, step, max_nodes=max_nodes or MAX_NODES).savefig(content, format=kind[1:])
    path.write_bytes(content.getvalue())
    return path


def document(title: str, body: str, style: str = "body{max-width:1100px;margin:12px auto;padding:0 12px}") -> str:
    return (
        f'<!doctype html>\n<html lang="{current_language()}"><head><meta charset="utf-8">'
        '<meta name="generator" content="searchlab"><meta name="viewport" content="width=device-width">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title><style>{style}</style></head>\n'
        f"<body>{body}</body></html>\n"
    )


def _animate(scene: Scene, file: io.BytesIO) -> None:
    cue: Cue = {}
    pages = []
    for number, shot in enumerate(scene.shots):
        cue |= shot.cue
        pages.append(page(scene, number, cue, steady=True))
    window = Box.holding(corner for sheet, _looks in pages for corner in sheet.bounds().corners).grown(10)
    frames, palette = [], _palette()
    for sheet, looks in progress_bar(pages, _("Drawing frames:"), delay=1.5):
        still = io.BytesIO()
        paint.figure(sheet, looks, window).savefig(still, format="png", dpi=96)
        frames.append(Image.open(still).convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE))
    durations = [GIF_STEP] * (len(frames) - 1) + [GIF_END]
    frames[0].save(file, format="gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)


def _palette() -> Image.Image:
    """Our colours, each fading to white. With one palette for all frames, a frame need store only what changed."""
    image, shades = Image.new("P", (1, 1)), 256 // len(PALETTE)
    colours = [ImageColor.getrgb(light(name)) for name in PALETTE]
    image.putpalette([value + (255 - value) * i // shades for rgb in colours for i in range(shades) for value in rgb])
    return image
