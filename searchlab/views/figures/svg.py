"""A panel written straight to SVG, with no matplotlib.

Each element has its ink as its class, so that a page's styles can give it either theme.
"""

import base64
from collections.abc import Mapping
from html import escape

from ..scene import BOLD, HALO, IMAGE_CSS, Box, Label, Panel, Shape, light, style

BASELINE = 0.36  # how far below its middle a line of text sits, in ems
LAYERS = {"link": -1, "marsh": 1, "trace": 2, "ring": 3}  # the other inks lie at 0, in the order they were drawn
ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def elements(panel: Panel, window: Box, looks: Mapping[str, str] | None = None) -> str:
    """The parts of a panel, placed from the window's corner.

    With `looks`, each has its look, and the light theme's colours for where there are no styles.
    Without, each has its key instead, so that a script can give it a look.
    """
    shapes = sorted(panel.shapes, key=lambda shape: LAYERS.get(shape.ink, 0))
    paths = [shape_element(shape, window, looks) for shape in shapes]
    return "".join(paths + [text_element(label, window, looks) for label in panel.labels])


def still_svg(panel: Panel, looks: Mapping[str, str], window: Box, least_text: float = 0) -> str:
    """A whole picture, which can stand in a page or in a file. No text is smaller than the least."""
    labels = [label._replace(size=max(label.size, least_text)) for label in panel.labels]
    parts = elements(Panel(shapes=panel.shapes, labels=labels), window, looks)
    view = f'viewBox="0 0 {window.width:.1f} {window.height:.1f}"'
    font = 'font-family="Arial, Helvetica, sans-serif" xml:space="preserve"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {view} {font}>{parts}</svg>'


def as_image(svg: str) -> str:
    """HTML for a picture that suits the theme, and shrinks to fit its cell. JupyterLab's own view does neither."""
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    return f'<style>{IMAGE_CSS}</style><img class="searchlab-image" style="max-width:100%" src="{source}">'


def shape_element(shape: Shape, window: Box, looks: Mapping[str, str] | None) -> str:
    path = ""
    for outline in shape.outlines:
        path += "M" + "L".join(f"{x - window.left:.1f} {y - window.top:.1f}" for x, y in outline)
        if shape.closed:
            path += "Z"
    if looks is None:
        return f'<path class="{shape.ink}" data-key="{shape.key}" d="{path}"/>'
    look = looks.get(shape.key, "")
    fill, stroke, width, dash = style(shape.ink, look)
    colours = f'fill="{light(fill)}" stroke="{light(stroke)}" stroke-width="{width}"'
    if dash:
        colours += f' stroke-dasharray="{" ".join(map(str, dash))}"'
    return f'<path class="{shape.ink}" data-look="{look}" d="{path}" {colours}/>'


def text_element(label: Label, window: Box, looks: Mapping[str, str] | None = None) -> str:
    x, y = label.at[0] - window.left, label.at[1] - window.top + BASELINE * label.size
    start = f'<text class="{label.ink}" x="{x:.1f}" y="{y:.1f}" font-size="{round(float(label.size), 1):g}"'
    anchor = f' style="text-anchor:{ANCHORS[label.align]}"'
    if looks is None:
        start += f' data-key="{label.key}"'
        if label.align != "center":
            start += anchor
        if label.slot:
            return f'{start} data-slot="{label.slot}"></text>'
        return f"{start}>{escape(label.text)}</text>"
    start += f'{anchor} fill="{light(style(label.ink, looks.get(label.key, "")).fill)}"'
    if label.ink in BOLD:
        start += ' font-weight="bold"'
    backing = _backing(label.box, window) if label.ink in HALO - {"sign"} else ""
    return f"{backing}{start}>{escape(label.text)}</text>"


def _backing(box: Box, window: Box) -> str:
    corner = f'x="{box.left - window.left:.1f}" y="{box.top - window.top:.1f}"'
    return f'<rect class="backing" {corner} width="{box.width:.1f}" height="{box.height:.1f}" rx="3" fill="#fff"/>'
