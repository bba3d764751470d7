"""How things look. The player's CSS and the matplotlib figures both come from these tables.

Each part of a picture has an *ink*, which says what it is, and a *look*, which changes as the search runs.
Looks differ in line style or carry a sign as well as a colour.
"""

from typing import NamedTuple

from ...language import N_
from ...problems import COLOURS

PALETTE = {  # name: (light theme, dark theme)
    "paper": ("#ffffff", "#161719"),
    "ink": ("#1c2026", "#eceef1"),
    "black": ("#1c2026", "#1c2026"),
    "soft": ("#59616c", "#aab1bb"),
    "grey": ("#9aa2ad", "#737b86"),
    "blue": ("#1467c9", "#6cb2ff"),
    "orange": ("#e06c00", "#ffab40"),
    "green": ("#14803c", "#56d483"),
    "red": ("#c62f2f", "#ff8080"),
    "purple": ("#8141c9", "#c9a0ff"),
    "yellow": ("#e8b90f", "#e3c54d"),
    "pale-grey": ("#dfe3e8", "#3a3f47"),
    "pale-blue": ("#e0eeff", "#15304f"),
    "pale-green": ("#cdf0d7", "#154226"),
    "pale-red": ("#fde0e0", "#4f1d1d"),
    "pale-purple": ("#efe3fd", "#36224f"),
    "pale-yellow": ("#fdf2c7", "#453b12"),
    "band-1": ("#fff0e6", "#2e1f26"),
    "band-2": ("#ffd9c4", "#47262f"),
    "band-3": ("#fcbba6", "#632c39"),
    "band-4": ("#f09c9c", "#7d3150"),
    "band-5": ("#d98cb3", "#8a3c78"),
}
DARK = 'body[data-jp-theme-light="false"]'  # the page, while JupyterLab has a dark theme
# An image cannot see the page's colours. So light and dark change places, and each hue stays.
IMAGE_CSS = DARK + " .searchlab-image{filter:invert(0.93) hue-rotate(180deg) saturate(1.4)}"
BANDS = [name for name in PALETTE if name.startswith("band-")]  # of a contour map, from low to high


class Style(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, ...] = ()


INKS = {
    "frame": Style("paper", "soft"),
    "ring": Style(None, "orange", 3),
    "link": Style(None, "grey", 1.2),
    "head": Style("grey"),
    "backing": Style("paper"),
    "text": Style("ink"),
    "name": Style("ink"),
    "note": Style("ink"),
    "badge": Style("soft"),
    "sign": Style("ink"),
    "turn": Style("blue"),
    "more": Style("purple"),
    "cutter": Style("red"),
    "arc": Style(None, "ink", 1.5),
    "trace": Style(),
    "reach": Style(),  # these two are the workbench's: where a tap finds an arc, and the keyboard's cell
    "cursor": Style(),
    "wall": Style("soft"),
    "marsh": Style("yellow"),
    "square": Style("paper", "pale-grey"),
    "contour": Style(None, "ink", 1.2),
    **{band: Style(band) for band in BANDS},
    "price": Style("black"),
    "cost": Style("ink"),
    **{f"fill-{colour}": Style(colour, "soft", 0.6) for colour in COLOURS},
    **{f"line-{colour}": Style(None, colour, 1.5) for colour in COLOURS},
}
BOLD = {"name", "badge", "turn", "sign", "more", "cutter"}
HALO = {"badge", "sign", "turn", "cost", "more", "cutter"}  # text that may lie across a line

LOOKS = {  # where a look changes an ink
    ("frame", "open"): Style("pale-blue", "blue", 1.8, (4, 2.5)),
    ("frame", "back"): Style("pale-purple", "purple", 2.2, (1.5, 2.5)),
    ("frame", "closed"): Style("pale-grey", "soft", 1),
    ("frame", "path"): Style("pale-green", "green", 3),
    ("frame", "cut"): Style("pale-yellow", "soft", 1.5, (7, 2, 1.5, 2)),
    ("frame", "dead"): Style("pale-red", "red", 1),
    ("frame", "trail"): Style("pale-yellow", "ink", 2.2),
    ("frame", "solvable"): Style("pale-green", "green", 1),
    ("frame", "unsolvable"): Style("pale-red", "red", 1),
    ("frame", "dropped"): Style("paper", "soft", 1, (2, 2)),
    ("frame", "pruned"): Style("pale-grey", "soft", 1, (2, 2)),
    ("frame", "fault"): Style("pale-red", "red", 2.5, (5, 2.5)),
    ("link", "fault"): Style(None, "red", 3, (5, 3)),
    ("head", "fault"): Style("red"),
    ("ring", "spot"): Style(None, "purple", 3.5, (6, 3)),
    ("link", "branch"): Style(None, "soft", 1.4),
    ("link", "hope"): Style(None, "purple", 3.2),
    ("head", "hope"): Style("purple"),
    ("arc", "hope"): Style(None, "purple", 2.2),
    ("arc", "route"): Style(None, "green", 2.2),
    ("link", "pruned"): Style(None, "soft", 1.3, (2, 3)),
    ("trace", "used"): Style(None, "soft", 1.5),
    ("trace", "route"): Style(None, "green", 4),
    ("ring", "again"): Style(None, "orange", 2, (2, 3)),
    ("link", "pointer"): Style(None, "soft", 1.4),
    ("head", "pointer"): Style("soft"),
    ("link", "used"): Style(None, "ink", 2.2),
    ("head", "used"): Style("ink"),
    ("link", "moved"): Style(None, "orange", 3),
    ("head", "moved"): Style("orange"),
    ("link", "old"): Style(None, "soft", 1.3, (2, 3)),
    ("head", "old"): Style(),
    ("link", "route"): Style(None, "green", 3.2),
    ("head", "route"): Style("green"),
    ("link", "gap"): Style(None, "green", 3.2, (2, 4)),
    ("head", "gap"): Style("green"),
}
FADED = {"unseen", "past", "dropped", "pruned"}
OPACITY = 0.55
SIGNS = {"cut": "⊥", "dead": "✗", "solvable": "✓", "unsolvable": "✗", "pruned": "✂"}

LEGEND = {  # look: (the ink that shows it, what it means)
    "current": ("ring", N_("current")),
    "again": ("ring", N_("met again")),
    "open": ("frame", N_("waiting")),
    "back": ("frame", N_("waiting, backward")),
    "closed": ("frame", N_("taken")),
    "cut": ("frame", N_("cut off")),
    "dead": ("frame", N_("dead end")),
    "trail": ("frame", N_("on the current path")),
    "solvable": ("frame", N_("solvable")),
    "unsolvable": ("frame", N_("unsolvable")),
    "dropped": ("frame", N_("dropped")),
    "pruned": ("frame", N_("never read")),
    "hope": ("link", N_("hope tree")),
    "path": ("frame", N_("solution")),
    "unseen": ("frame", N_("unseen")),
    "pointer": ("link", N_("pointer")),
    "old": ("link", N_("old pointer")),
    "used": ("link", N_("in the tree")),
}


def style(ink: str, look: str) -> Style:
    return LOOKS.get((ink, look), INKS[ink])


def light(colour: str | None) -> str:
    return PALETTE[colour][0] if colour else "none"


def css(root: str = ".searchlab-player") -> str:
    """The tables above, as rules for the pictures in an element."""

    def variables(theme: int) -> str:
        return "".join(f"--sl-{name}:{values[theme]};" for name, values in PALETTE.items())

    def rule(selector: str, style: Style) -> str:
        fill, stroke = (f"var(--sl-{colour})" if colour else "none" for colour in style[:2])
        dash = " ".join(map(str, style.dash)) or "none"
        line = f"stroke:{stroke};stroke-width:{style.width};stroke-dasharray:{dash}"
        return f"{root} svg {selector}{{fill:{fill};{line}}}"

    halo = "stroke:var(--sl-paper);stroke-width:4;paint-order:stroke"
    return "\n".join(
        [
            f"{root}{{{variables(0)}}}",
            f"{DARK} {root}{{{variables(1)}}}",
            *(rule(f".{ink}", style) for ink, style in INKS.items()),
            *(rule(f'.{ink}[data-look="{look}"]', style) for (ink, look), style in LOOKS.items()),
            *(f'{root} svg [data-look="{look}"]{{opacity:{OPACITY}}}' for look in sorted(FADED)),
            *(f"{root} svg .{ink}{{font-weight:600}}" for ink in sorted(BOLD)),
            *(f"{root} svg .{ink}{{{halo}}}" for ink in sorted(HALO)),
        ]
    )
