"""The `searchlab` command."""

import argparse
import subprocess
import sys
from pathlib import Path

from ..language import _, check_language, set_language
from .lessons import binder_links, copy_lessons, folder_for, lessons


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="searchlab", description="A Jupyter course on AI search.")
    commands = parser.add_subparsers(dest="command", required=True)
    start = commands.add_parser(
        "start",
        help="copy the lessons to a folder and open them in JupyterLab",
        epilog="Other options, such as --no-browser or --port=9000, go to JupyterLab.",
        allow_abbrev=False,
    )
    start.add_argument("folder", nargs="?", type=Path, default=Path("searchlab-course"), help="default: %(default)s")
    start.add_argument("--no-launch", action="store_true", help="only copy the lessons")
    links = commands.add_parser("links", help="print a Binder badge and a link to each lesson")
    links.add_argument("repository", nargs="?", metavar="REPO_URL", help="default: this checkout's git remote")
    links.add_argument("--ref", default="HEAD", help="a branch, tag or commit; default: %(default)s")
    export = commands.add_parser("export", help="write the course as web pages that need no kernel and no network")
    export.add_argument("folder", type=Path)
    for command in (start, export):
        command.add_argument("--lang", default="en", help="the lessons' language: en or zh")
    translate = commands.add_parser("translate", help="in a checkout, update a language's catalogues and notebooks")
    translate.add_argument("language")

    options, others = parser.parse_known_args(arguments)
    for other in others:
        if options.command != "start" or options.no_launch or not other.startswith("-"):
            parser.error(f"unrecognized argument: {other}")
        if other in ("--port", "--ip", "--browser"):  # its value would be taken for the folder
            parser.error(f"write {other}=VALUE, with an equals sign")
    try:
        if options.command == "links":
            print(binder_links(options.repository or _git_remote(), options.ref))
            return 0
        if options.command == "translate":
            from .translating import translate_course

            return translate_course(options.language)
        folder, language = options.folder.expanduser().resolve(), check_language(options.lang)
        set_language(language)
        if options.command == "export":
            from .export import export_course

            print(_("Open {page} in a browser.", page=export_course(folder, language)))
            return 0
        return _start(folder, language, options.no_launch, others)
    except (ValueError, OSError) as error:
        print(f"searchlab: {error}", file=sys.stderr)
        return 1


def _start(folder: Path, language: str, no_launch: bool, jupyter_options: list[str]) -> int:
    folder = folder_for(folder, language)
    copied = len(copy_lessons(folder, language))
    kept = len(lessons()) - copied
    report = _("The lessons are in {folder} (copied: {copied}; already there and kept: {kept}).")
    print(report.format(folder=folder, copied=copied, kept=kept), flush=True)
    if no_launch:
        return 0
    first = f"--LabApp.default_url=/lab/tree/{lessons()[0].name}"
    command = [sys.executable, "-P", "-m", "jupyterlab", f"--ServerApp.root_dir={folder}", first, *jupyter_options]
    jupyter = subprocess.Popen(command, cwd=folder)
    while True:
        try:
            return jupyter.wait()
        except KeyboardInterrupt:  # JupyterLab got the Ctrl-C too, and asks whether to stop
            continue


def _git_remote() -> str:
    def git(*arguments: str) -> list[str]:
        return subprocess.run(["git", *arguments], capture_output=True, text=True).stdout.split()

    remotes = git("remote")
    if not remotes:
        raise ValueError(_("There is no git remote here. Give the address: searchlab links REPO_URL"))
    return git("remote", "get-url", "origin" if "origin" in remotes else remotes[0])[0]
