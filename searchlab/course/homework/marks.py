"""A class's marks: changing them, and sending them to a gradebook, to the students and to the next lecture."""

from collections.abc import Mapping
from math import isnan
from numbers import Real
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import display
from joblib import Parallel, cpu_count, delayed

from ...files import file_name, write_whole
from ...language import _, listing, number, speaking
from ...problems import check_choice, check_count, short, suggestion
from ...record import progress_bar
from ...tracebacks import public
from ...tutor.feedback import Note
from ...views.figures.plot import bars
from ...views.save import check_free
from .collecting import Collected
from .gradebook import with_totals
from .lecture import lecture_page
from .marking import Marking
from .returned import Assigned, Result, feedback_page
from .workbook import as_csv, as_xlsx, changed_marks


class Marks:
    """What `Homework.mark` gives. Show it to see what needs your attention."""

    def __init__(self, homework: Assigned, collected: Collected) -> None:
        self._homework = homework
        self._handed = collected.handed
        self.points = homework.points
        self.columns = collected.taken  # the heading that was taken for the id, and for each question
        marking = Marking(collected, homework.questions, self.points)
        self.feedback = marking.feedback  # as it was judged, with a score from 0 to 1
        self.mistakes = marking.mistakes
        self._problems = marking.problems
        self._as_judged = marking.table
        self._table = marking.table.copy()

    @property
    def table(self) -> pd.DataFrame:
        """By id: name, q1, q2, ..., total. What has no mark is NaN, never 0. The total follows any change of a mark."""
        self._table["total"] = self._table[list(self.points)].astype(float).sum(axis=1, skipna=False).round(9)
        return self._table

    @property
    def problems(self) -> pd.DataFrame:
        """What needs a person. An answer to which you have given a mark is no longer listed."""
        settled = self._overruled()
        waiting = [(id, column) not in settled for id, column in self._problems[["id", "question"]].to_numpy()]
        return self._problems.loc[waiting].reset_index(drop=True)

    def _overruled(self) -> set[tuple[str, str]]:
        marks = self.table[list(self.points)]
        changed = marks.notna() & marks.ne(self._as_judged.reindex_like(marks))
        return {(id, column) for column in changed for id in changed.index[changed[column]]}

    @public
    def overrule(self, id: Any, question: str, mark: float) -> None:
        """Give one answer your own mark, in points."""
        self._set({(str(id), question): mark})

    @public
    def overrule_from(self, workbook: str | Path) -> None:
        """Take over the marks that you have changed in a saved workbook. The others stay as they are now."""
        self._set(changed_marks(Path(workbook).expanduser(), self.points))

    def _set(self, changes: Mapping[tuple[str, str], Any]) -> None:
        """All of them, or none."""
        checked = {}
        for (id, question), mark in changes.items():
            if id not in self._table.index:
                raise ValueError(_("There is no student {id}.", id=short(id)) + " " + suggestion(id, self._table.index))
            column = check_choice("question", question, self.points)
            most = self.points[column]
            if not isinstance(mark, Real) or not (isnan(mark) or 0 <= float(mark) <= most):
                message = _("The mark of {id} for {question} must be a number from 0 to {most}, not {value}.")
                raise ValueError(message.format(id=id, question=column, most=number(most), value=short(mark)))
            checked[id, column] = float(mark)
        for place, mark in checked.items():
            self._table.loc[place] = mark

    @public
    def chart(self) -> Any:
        """How many students made each slip."""
        with speaking(self._homework.language):
            counts = {f"{question}: {_(mistake)}": count for question, mistake, count in self.mistakes.to_numpy()[:20]}
            return bars(counts, _("students"))

    @public
    def save(
        self,
        path: str | Path,
        *,
        like: str | Path | None = None,
        heading: str | None = None,
        overwrite: bool = False,
        **finding: Any,
    ) -> Path:
        """An .xlsx has a sheet for each table. With .csv, the other three are files beside the marks.

        With `like`, a file from your gradebook, it is that file with one more column, of totals, under `heading`.
        `columns` and `worksheet` then say where its ids are, as for `Homework.mark`.
        """
        path = Path(path).expanduser()
        ending = check_choice(_("The file's ending"), path.suffix, (".xlsx", ".csv"))
        if like is not None:
            self._save_like(path, like, heading or self._homework.title, ending, overwrite, finding)
            return path
        if heading is not None or finding:
            raise TypeError(_("heading, columns and worksheet are for a gradebook. Give that file as like=..."))
        tables = {"marks": self.table.reset_index()}
        with speaking(self._homework.language):
            for name, table in (("feedback", self.feedback), ("mistakes", self.mistakes)):
                tables[name] = table.assign(mistake=[_(mistake) if mistake else "" for mistake in table["mistake"]])
        tables["problems"] = self.problems
        if ending == ".xlsx":
            contents = {path: as_xlsx(tables)}
        else:
            files = {name: path.with_stem(f"{path.stem}-{name}") for name in tables} | {"marks": path}
            contents = {files[name]: as_csv(table) for name, table in tables.items()}
        check_free(contents, overwrite)
        for file, content in contents.items():
            write_whole(file, content)
        return path

    def _save_like(
        self, path: Path, like: str | Path, heading: str, ending: str, overwrite: bool, finding: dict[str, Any]
    ) -> None:
        check_free([path], overwrite)
        totals = self.table["total"]
        out_of = round(sum(self.points.values()), 3)
        content, missing = with_totals(like, totals.to_dict(), heading, out_of, ending, **finding)
        write_whole(path, content)
        if missing:
            display(Note(_("These students have a total, but no row in the gradebook:"), listing(missing, most=50)))
        if unmarked := list(totals.index[totals.isna()]):
            display(
                Note(_("These students have no total yet, so the gradebook gets none:"), listing(unmarked, most=50))
            )

    @public
    def save_feedback(self, folder: str | Path, *, overwrite: bool = False) -> Path:
        """A page for each student, named by id, with their own answers, marks and slips, and nobody else's."""
        folder = Path(folder).expanduser()
        table = self.table
        files = {id: folder / f"{file_name(id)}.html" for id in table.index}
        check_free(files.values(), overwrite)
        folder.mkdir(parents=True, exist_ok=True)
        overruled = self._overruled()
        jobs = []
        for id, row in table.iterrows():
            results = [Result(key, row[key], most, (id, key) in overruled) for key, most in self.points.items()]
            jobs.append(delayed(feedback_page)(self._homework, id, row["name"], results, self._handed.get(id)))
        pages = Parallel(max(1, min(4, cpu_count(), len(jobs) // 20)), return_as="generator")(jobs)
        for file, content in zip(progress_bar(files.values(), _("Writing the feedback:"), 1), pages, strict=True):
            write_whole(file, content)
        return folder

    @public
    def save_slips(self, path: str | Path, *, most: int = 5, overwrite: bool = False) -> Path:
        """A page to project: the class's commonest slips, each with a problem that shows it. It names nobody."""
        path = Path(path).expanduser()
        check_choice(_("The file's ending"), path.suffix, (".html",))
        check_free([path], overwrite)
        made = self.feedback[self.feedback["mistake"] != ""]
        if made.empty:
            raise ValueError(_("No answer shows a known slip, so there is nothing to project."))
        counts = made.groupby("mistake", sort=False)["id"].nunique().sort_values(ascending=False, kind="stable")
        slips = []
        for slip, count in counts.head(check_count("most", most, 1)).items():
            first = made[made["mistake"] == slip].iloc[0]
            questions = self._homework.questions(self._handed[first["id"]].sheet)
            slips.append((slip, count, questions[list(self.points).index(first["question"])], first["answer"]))
        with speaking(self._homework.language):
            write_whole(path, lecture_page(self._homework.title, len(self._handed), slips))
        return path

    def note(self) -> Note:
        table = self.table
        heading = _("{marked} of {count} students are fully marked.", marked=table["total"].count(), count=len(table))
        taken = listing(f"{column} ← “{heading}”" for column, heading in self.columns.items())
        lines = [_("The columns that were read: {columns}.", columns=taken)]
        if len(self.problems):
            lines.append(_("These need your attention:"))
        return Note(heading, "\n".join(lines))

    def __repr__(self) -> str:
        tables = [self.problems, self.mistakes, self.table]
        return "\n\n".join([repr(self.note()), *(table.to_string() for table in tables if len(table))])

    def _ipython_display_(self) -> None:
        display(self.note())
        if len(self.problems):
            display(self.problems)
        if len(self.mistakes):
            display(self.chart())
        display(self.table)
