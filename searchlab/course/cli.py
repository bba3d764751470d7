"""The `searchlab` command."""

import argparse
import io
import logging
import subprocess
import sys
from pathlib import Path

from ..language import _, check_language, set_language
from .binder import binder_links
from .start import USUAL, course_meant, launch, prepare


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack Chinese
        sys.stdout.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(prog="searchlab", description="A Jupyter course on AI search.")
    commands = parser.add_subparsers(dest="command", required=True)
    start = commands.add_parser(
        "start",
        help="copy the lessons to a folder and open them in JupyterLab",
        epilog="Other options, such as --no-browser or --port=9000, go to JupyterLab.",
        allow_abbrev=False,
    )
    start.add_argument("folder", nargs="?", type=Path, help=f"default: the course that you are in, or else {USUAL}")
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
        language = check_language(options.lang)
        set_language(language)
        if options.command == "export":
            from .export import export_course

            print(_("Open {page} in a browser.", page=export_course(options.folder.expanduser().resolve(), language)))
            return 0
        course = course_meant(options.folder)
        folder = prepare(course, language)
        return 0 if options.no_launch else launch(course, folder, others)
    except KeyboardInterrupt:
        logging.disable()  # or asyncio would report each task that was left half done
        print(_("Stopped."), file=sys.stderr)
        return 130
    except (ValueError, OSError) as error:
        print(f"searchlab: {error}", file=sys.stderr)
        return 1


def _git_remote() -> str:
    def git(*arguments: str) -> list[str]:
        return subprocess.run(["git", *arguments], capture_output=True, text=True).stdout.split()

    remotes = git("remote")
    if not remotes:
        raise ValueError(_("There is no git remote here. Give the address: searchlab links REPO_URL"))
    return git("remote", "get-url", "origin" if "origin" in remotes else remotes[0])[0]
