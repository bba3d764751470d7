"""A folder of homework: setting it, adding to it, and opening it again to mark it."""

import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from joblib import Parallel, cpu_count, delayed

from ...files import draft_beside, file_name, write_whole
from ...language import _, check_language, current_language, speaking
from ...problems import short, suggestion
from ...record import progress_bar
from ...tracebacks import public
from ...tutor.question import Question
from . import sheets
from .collecting import Collecting, collect
from .handed_in import collect_texts, handed_in
from .marks import Marks
from .plan import Entry, from_format_1, made, part_names, planned
from .roster import read_roster
from .stored import Data, fingerprint, restored
from .tables import as_text, folded
from .workbook import as_xlsx

FORMAT = 2
WORKERS = 4  # processes, at most: a telling problem can take a tenth of a second to find
Made = tuple[list[Data], sheets.Printed]  # a question: its parts as they are stored, and as it is printed


class Homework:
    """`Homework.create` sets it, and `Homework(folder)` opens it again. Hand out only the folder `students`."""

    @public
    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder).expanduser().resolve()
        if not (self.folder / "homework.json").exists():
            raise ValueError(_("There is no homework in {folder}. Set it with sl.Homework.create.", folder=self.folder))
        stored = json.loads((self.folder / "homework.json").read_bytes())
        if stored["format"] not in (1, FORMAT):
            raise ValueError(_("This homework was set with a newer searchlab. Upgrade to open it."))
        self.title, self.language, self._plan = stored["title"], stored["language"], stored["questions"]
        if stored["format"] == 1:
            self._plan = [from_format_1(entry) for entry in self._plan]

    @classmethod
    @public
    def create(
        cls,
        folder: str | Path,
        roster: Any,
        questions: Iterable[Any],
        *,
        title: str | None = None,
        language: str | None = None,
        columns: Mapping[str, str | int | None] | None = None,
        worksheet: str | list[str] | None = None,
    ) -> "Homework":
        """Each question is a drill's name, or a dict of `drill`'s keywords, or a question that all students share.

        A dict may give "points", and a list under "ask" for several parts on one problem. In a dict, a shared
        question goes under "question".
        The roster is a file, a DataFrame or a list of ids. `columns` may name its "id" and its "name", and
        `worksheet` one worksheet or several. Nothing is written unless all goes well.
        """
        folder = Path(folder).expanduser().resolve()
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            message = _("{folder} is already there. Open it with sl.Homework(folder), or choose another name.")
            raise FileExistsError(message.format(folder=folder))
        students = read_roster(roster, columns, worksheet)
        plan = [
            planned(each) for each in ([questions] if isinstance(questions, str | Mapping | Question) else questions)
        ]
        if not plan:
            raise ValueError(_("Homework needs at least one question."))
        language = check_language(language or current_language())
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = draft_beside(folder)
        draft.mkdir()
        try:
            stored = {"format": FORMAT, "title": str(title or folder.name), "language": language, "questions": plan}
            write_whole(draft / "homework.json", _as_json(stored))
            homework = cls(draft)
            homework._set(students)
            blank = {"id": list(students), "name": list(students.values())} | dict.fromkeys(homework.points, "")
            write_whole(draft / "answers.xlsx", as_xlsx({"answers": pd.DataFrame(blank)}))
            if folder.exists():
                folder.rmdir()
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return cls(folder)

    @public
    def add(self, id: Any, name: str = "") -> Path:
        """Set a sheet for a late student, and give its path. The table of answers is yours by now: add their row."""
        [(id, name)] = read_roster({id: name}).items()
        if folded(id) in map(folded, self.roster):
            raise ValueError(_("{id} already has a sheet.", id=short(id)))
        sheet, key, problems = self._files(id)
        new = [file for file in (problems, sheet, key) if not file.exists()]
        try:
            self._set({id: name})
        except BaseException:  # a student is in all of the folder, or in none of it
            for file in new:
                file.unlink(missing_ok=True)
            raise
        return sheet

    @property
    def roster(self) -> dict[str, str]:
        """Each id, with its name."""
        return {student["id"]: student["name"] for student in self._students()}

    @property
    def points(self) -> dict[str, float]:
        """Each column of answers, with what it is worth. `questions` has the same order."""
        points = {}
        for number, entry in enumerate(self._plan, 1):
            for name, worth in zip(part_names(number, len(entry["points"])), entry["points"], strict=True):
                points[f"q{name}"] = worth
        return points

    @public
    def questions(self, id: Any) -> list[Question]:
        """One student's questions, with each part as a question of its own."""
        return [restored(data) for data in self._parts(id)]

    def _parts(self, id: Any) -> list[Data]:
        file = self.folder / "problems" / f"{file_name(as_text(id))}.json"
        if not file.exists():
            known = {folded(id): id for id in self.roster}
            if folded(as_text(id)) not in known:
                raise ValueError(_("There is no student {id}.", id=short(id)) + " " + suggestion(id, known.values()))
            file = file.with_stem(file_name(known[folded(as_text(id))]))
        return list(json.loads(file.read_bytes())["questions"])

    @public
    def mark(
        self,
        answers: Any,
        *,
        repeats: str | None = None,
        columns: Mapping[str, str | int | None] | None = None,
        worksheet: str | list[str] | None = None,
    ) -> Marks:
        """Mark a file or a DataFrame with the columns id, q1, q2, ...; or the files that sheets save, or their folder.

        A student whose rows differ is left unmarked, unless `repeats` says to take the "first" or the "last".
        `columns` names those that are not plain, by heading or by number: {"id": "SIS User ID", "q1": 7}.
        `worksheet` names one worksheet, or several.
        """
        with speaking(self.language):
            keys = list(self.points)
            texts = None if columns or worksheet else handed_in(answers)
            if texts:
                collecting = Collecting(self.roster, keys, {})
                collected = collect_texts(texts, collecting, lambda id: fingerprint(self._parts(id)), repeats)
            else:
                collected = collect(answers, self.roster, keys, repeats=repeats, columns=columns, worksheet=worksheet)
            return Marks(self, collected)

    def _students(self) -> list[dict[str, Any]]:
        students = (json.loads(file.read_bytes()) for file in (self.folder / "problems").glob("[!.]*.json"))
        return sorted(students, key=lambda student: student["place"])

    def _files(self, id: str) -> tuple[Path, Path, Path]:
        """A student's sheet, key and problems."""
        name, folder = file_name(id), self.folder
        return folder / f"students/{name}.html", folder / f"keys/{name}.html", folder / f"problems/{name}.json"

    def _set(self, students: dict[str, str]) -> None:
        """Write each student's problems, sheet and key. Last of all, add the sheets to the file for printing."""
        for name in ("students", "keys", "problems"):
            (self.folder / name).mkdir(exist_ok=True)
        earlier = self._students()
        given = {json.dumps(data) for student in earlier for data in student["questions"]}
        together = self.folder / "all_sheets.html"
        before = together.read_bytes() if together.exists() else b""
        articles = []
        with speaking(self.language):
            waiting = progress_bar(students, _("Setting the sheets:"), 1)
            for place, (id, questions) in enumerate(
                zip(waiting, self._make(len(students), given), strict=True), len(earlier) + 1
            ):
                articles.append(self._write_student(id, students[id], place, questions))
            write_whole(together, sheets.all_together(self.title, before, articles))

    def _write_student(self, id: str, name: str, place: int, questions: list[Made]) -> str:
        """Gives the sheet."""
        sheet = sheets.article(self.title, id, name, [printed.sheet for _parts, printed in questions])
        key = sheets.article(self.title, id, name, [printed.key for _parts, printed in questions], key=True)
        parts = [part for parts, _printed in questions for part in parts]
        sheet_file, key_file, problems_file = self._files(id)
        own = sheets.students_page(self.title, id, name, [printed for _parts, printed in questions], fingerprint(parts))
        write_whole(sheet_file, own)
        write_whole(key_file, sheets.page(f"{self.title} {id}", key))
        write_whole(problems_file, _as_json({"id": id, "name": name, "place": place, "questions": parts}))
        return sheet

    def _make(self, count: int, given: set[str]) -> Iterator[list[Made]]:
        """The questions of one sheet after another. If a few tries allow, no problem is one that is `given` already."""
        plan, language = dict(enumerate(self._plan, 1)), self.language
        shared = {i: _made(i, entry, language) for i, entry in plan.items() if "parts" in entry}
        jobs = (delayed(_made)(i, plan[i], language) for _sheet in range(count) for i in plan if i not in shared)
        fresh = Parallel(max(1, min(WORKERS, cpu_count(), count // 10)), return_as="generator")(jobs)
        for _sheet in range(count):
            questions = {i: shared.get(i) or next(fresh) for i in plan}
            for i in plan.keys() - shared.keys():
                for _try in range(4):
                    if _first_part(questions[i]) in given:
                        questions[i] = _made(i, plan[i], language)
                given.add(_first_part(questions[i]))
            yield list(questions.values())
        next(fresh, None)  # lets the workers see that they have finished

    def __repr__(self) -> str:
        text = _("{title}: {students} sheets of {questions} questions. Hand out only {folder}.")
        return text.format(
            title=self.title, students=len(self.roster), questions=len(self._plan), folder=self.folder / "students"
        )


def _made(number: int, entry: Entry, language: str) -> Made:
    """One question of one sheet, printed from what is stored."""
    with speaking(language):
        parts = made(entry)
        return parts, sheets.printed(number, [restored(part) for part in parts], entry["points"])


def _first_part(question: Made) -> str:
    parts, _printed = question
    return json.dumps(parts[0])


def _as_json(data: dict[str, Any]) -> bytes:
    """A line for each question, so that a person can read it."""
    lines = ",\n  ".join(json.dumps(question, ensure_ascii=False) for question in data["questions"])
    head = json.dumps({key: value for key, value in data.items() if key != "questions"}, ensure_ascii=False)
    return f'{head[:-1]}, "questions": [\n  {lines}\n]}}\n'.encode()
