"""The lessons as files: where they are, copying them for a student, and linking to them on Binder."""

import re
from pathlib import Path
from urllib.parse import quote

from .language import _


def lessons() -> list[Path]:
    package = Path(__file__).parent
    folder = package / "notebooks"  # in the wheel; a checkout keeps them beside the package
    return sorted((folder if folder.is_dir() else package.parent / "notebooks").glob("[0-9]*.ipynb"))


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the lessons that the folder lacks, and list them. No file is ever overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for lesson in lessons():
        try:
            with (folder / lesson.name).open("xb") as copy:
                copy.write(lesson.read_bytes())
        except FileExistsError:
            continue
        copied.append(folder / lesson.name)
    return copied


def binder_links(repository: str, ref: str = "HEAD") -> str:
    """Markdown for a badge, and a link to each lesson."""
    base = f"https://mybinder.org/v2/{_binder_spec(repository)}/{quote(ref, safe='')}"
    links = {path.stem: f"{base}?labpath={quote(f'notebooks/{path.name}', safe='')}" for path in lessons()}
    badge = f"[![Binder](https://mybinder.org/badge_logo.svg)]({next(iter(links.values()))})"
    return "\n".join([badge, "", *(f"- [{name}]({link})" for name, link in links.items())])


def _binder_spec(repository: str) -> str:
    # A user name, password or token in the address must not end up in a public link.
    address = re.fullmatch(
        r"(?:(?P<scheme>https?|ssh|git)://)?(?:[^/]*@)?(?P<host>[\w-]+(?:\.[\w-]+)+)(?P<port>:\d+(?=/))?"
        r"[:/]/?(?P<path>[\w.~-]+(?:/[\w.~-]+)*)/?(?:[?#].*)?",
        repository.strip(),
        re.IGNORECASE,
    )
    host = address["host"].lower().removeprefix("www.") if address else ""
    if not address or (host == "github.com" and "/" not in address["path"]):
        raise ValueError(_("Binder needs the address of a public repository, such as https://github.com/OWNER/NAME."))
    path = address["path"].removesuffix(".git")
    if host == "github.com":
        return "gh/" + "/".join(path.split("/")[:2])
    if host == "gitlab.com":
        return "gl/" + quote(path.split("/-/")[0], safe="")
    scheme = (address["scheme"] or "").lower()
    site = f"{scheme}://{host}{address['port'] or ''}" if scheme.startswith("http") else f"https://{host}"
    return "git/" + quote(f"{site}/{path}.git", safe="")
