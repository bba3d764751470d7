"""The lessons as files: where they are, copying them for a student, and linking to them on Binder."""

import re
from pathlib import Path
from urllib.parse import quote

from ..language import _, languages


def subfolder(language: str) -> str:
    """Where a language's lessons are, within the folder of lessons."""
    return "" if language == "en" else f"{language}/"


def lessons(language: str = "en") -> list[Path]:
    package = Path(__file__).parents[1]
    folder = package / "notebooks"  # in the wheel; a checkout keeps them beside the package
    folder = folder if folder.is_dir() else package.parent / "notebooks"
    return sorted((folder / subfolder(language)).glob("[0-9]*.ipynb"))


def folder_for(folder: Path, language: str) -> Path:
    """The editions share their file names. So if a folder holds another one, this one goes in a subfolder."""
    first = folder / lessons()[0].name
    if not first.is_file():
        return folder
    found = re.search(rb'"lesson_language":\s*"(\w+)"', first.read_bytes())
    return folder if (found[1].decode() if found else "en") == language else folder / language


def copy_lessons(folder: Path, language: str = "en") -> list[Path]:
    """Copy the lessons that the folder lacks, and list them. No file is ever overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for lesson in lessons(language):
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
    lines = []
    for language in languages():
        folder = f"notebooks/{subfolder(language)}"
        links = {path.stem: f"{base}?labpath={quote(folder + path.name, safe='')}" for path in lessons(language)}
        if links:
            lines += [f"[![Binder, {language}](https://mybinder.org/badge_logo.svg)]({next(iter(links.values()))})", ""]
            lines += [*(f"- [{subfolder(language)}{name}]({link})" for name, link in links.items()), ""]
    return "\n".join(lines).rstrip()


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
