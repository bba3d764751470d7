"""Running the notebooks of an export. Each runs in a scratch folder, so whatever it writes there is thrown away."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import Any

import nbformat
from joblib import cpu_count
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from ..language import _, current_language
from . import stand_ins
from .lessons import lessons
from .live import cells
from .selection import Chosen

NOT_ON_PAGES = "needs-kernel"  # the tag of a cell that makes sense only in a notebook
CELL_SECONDS = 600
MOST_KERNELS = 4  # at a time
MOST_FILES, MOST_BYTES = 2000, 200e6  # copied from beside a notebook, apart from those that its code names


class Kernels:
    """Those that an export has started, so that it can end them all if one fails or it is stopped."""

    def __init__(self) -> None:
        self.lock = Lock()  # two that start at once may choose the same port
        self.processes: list[subprocess.Popen[bytes]] = []
        self.ended = False

    @contextmanager
    def started(self, client: Any, folder: str) -> Iterator[None]:
        with ExitStack() as stack:
            with self.lock:
                if self.ended:
                    raise CancelledError
                stack.enter_context(client.setup_kernel(cwd=folder, env=_environment(), stderr=subprocess.DEVNULL))
                self.processes.append(client.km.provisioner.process)
            yield

    def end(self) -> None:
        self.ended = True
        with self.lock:
            for process in self.processes:
                process.kill()


@contextmanager
def running(chosen: list[Chosen], live: bool) -> Iterator[Iterator[Chosen]]:
    """Run several at a time. They are given in their order, each once it has run."""
    kernels = Kernels()

    def ran(each: Chosen) -> Chosen:
        _run(each.notebook, each.path, live, kernels)
        return each

    with ThreadPoolExecutor(min(MOST_KERNELS, cpu_count())) as pool:
        try:
            yield pool.map(ran, chosen)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            kernels.end()


def _run(notebook: Any, path: Path, live: bool, kernels: Kernels) -> None:
    """Give its cells their outputs, and drop those that are not for a page."""
    numbered = [(i, cell) for i, cell in enumerate(notebook.cells, 1) if NOT_ON_PAGES not in tags(cell)]
    notebook.cells = [cell for _number, cell in numbered]
    notebook.metadata.pop("widgets", None)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    if not code:
        return
    prelude = f"__import__('importlib').import_module('{stand_ins.__name__}').prepare({current_language()!r}, {live})"
    if live:
        prelude += "\n" + cells.PRELUDE
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        if path not in lessons(current_language()):
            _copy_neighbours(path, Path(scratch), "\n".join(code))
        client = NotebookClient(notebook, kernel_name="python3", timeout=CELL_SECONDS, store_widget_state=False)
        try:
            with kernels.started(client, scratch):
                notebook.cells.append(nbformat.v4.new_code_cell(prelude))
                _run_cell(client, notebook.cells[-1], len(numbered), str(path))
                notebook.cells.pop()
                for index, (number, cell) in enumerate(numbered):
                    if cell.cell_type == "code":
                        _run_cell(client, cell, index, _("{path}, cell {number}", path=path, number=number))
        except DeadKernelError:
            raise OSError(_("The export was stopped at {lesson}.", lesson=path.name)) from None


def _environment() -> dict[str, str]:
    """The kernel starts in another folder, but must find the same modules."""
    places = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    return {**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, places))}


def tags(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", ()))


def _run_cell(client: NotebookClient, cell: Any, index: int, place: str) -> None:
    """The page still shows the cell as the notebook has it."""
    shown = cell.source
    cell.source, cell.outputs = stand_ins.with_stand_ins(shown), []
    try:
        client.execute_cell(cell, index)
    except CellExecutionError as error:
        raise ValueError(_failure(place, shown, f"{error.ename}: {error.evalue}")) from None
    except CellTimeoutError:
        reason = _("It was still running after {seconds} seconds.", seconds=CELL_SECONDS)
        raise ValueError(_failure(place, shown, reason)) from None
    cell.source = shown


def _failure(place: str, code: str, reason: str) -> str:
    opening = "\n".join(f"    {line}" for line in code.strip().splitlines()[:3])
    advice = _("No page was written. Mend the cell, or give it the tag {tag} to leave it out.", tag=NOT_ON_PAGES)
    return "\n".join([_("This cell failed: {place}", place=place), opening, reason, advice])


def _copy_neighbours(notebook: Path, scratch: Path, code: str) -> None:
    """It may lie in a huge folder, such as Downloads. So the files that it names go first, and then the smallest."""
    folder = notebook.parent
    quoted = re.findall(r"""(?=["']([^"'\n]{1,200})["'])""", code)
    named = {Path(os.path.normpath(folder / text)) for text in quoted}
    named = {file for file in named if os.path.isfile(file) and file.is_relative_to(folder)}
    others = sorted(set(islice(_files_in(folder), MOST_FILES)) - named, key=os.path.getsize)
    room = MOST_BYTES
    for file in [*named, *others]:
        if file not in named:
            room -= file.stat().st_size
        if room < 0:
            return
        copy = scratch / file.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(PermissionError):  # a cell that needs it will say so
            shutil.copyfile(file, copy)


def _files_in(top: Path) -> Iterator[Path]:
    """Breadth-first, and without hidden ones, such as the record of the teacher's own progress."""
    folders = [top]
    for folder in folders:  # the list grows as we go
        with suppress(OSError):
            for entry in sorted(folder.glob("[!.]*")):
                if entry.is_file():
                    yield entry
                elif entry.is_dir() and not entry.is_symlink():
                    folders.append(entry)
