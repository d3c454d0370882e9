"""The `review` command."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated

from dialogue_gym.bench.report.page import PAGE
from dialogue_gym.bench.results.wording import review_lines
from dialogue_gym.bench.screen import show_rules
from dialogue_gym.config.settings import Flag, check_counts
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.terminal import say
from dialogue_gym.reporting.wording import count
from dialogue_gym.review.questions import Question, choose_questions
from dialogue_gym.review.terminal import read_answer, show_question
from dialogue_gym.review.update import update_run
from dialogue_gym.runs.settings import RunFolder
from dialogue_gym.runs.stored.rules import RunRules
from dialogue_gym.runs.stored.store import read_run
from dialogue_gym.scenarios.dismissals import (
    DEFAULT_FILE,
    Dismissal,
    add_dismissals,
    read_dismissals,
)

_NO_REASON = "answered in a review"


def review_command(
    run: RunFolder,
    per_rule: Annotated[int, Flag("The most questions about one rule.", metavar="N")] = 6,
    dismissed: Annotated[
        Path | None, Flag("The file that keeps your answers.", metavar="FILE", default=DEFAULT_FILE)
    ] = None,
    marks: Annotated[
        Path | None, Flag("Add the answers saved from the report, and ask nothing.", metavar="FILE")
    ] = None,
) -> None:
    """Answer whether a run's flags and closest calls are breaks. Runs and gates then follow you."""
    check_counts(per_rule=per_rule)
    with read_run(run) as stored:
        rules = RunRules.load(run)
        file = _answers_file(run, rules, dismissed)
        questions, flags_left = choose_questions(stored, rules, _answers_in(file), per_rule)
        judge, envs = stored.config.judge_spec, stored.config.envs
    if marks:
        _add_marks(marks, file, envs)
        _show_outcome(run, rules, file)
        return
    if not questions:
        say("There is nothing to ask: no flag, and no judge's verdict, is without an answer.")
    try:
        _ask(questions, file, judge)
    finally:  # also after Ctrl-C or a bad line, since the answers so far are saved
        _show_outcome(run, rules, file)
    if flags_left:
        say(f"{count(flags_left, 'more flag')} went unasked. Review the run again to see more.")


def _answers_file(run: Path, rules: RunRules | None, named: Path | None) -> Path:
    """Refuse to go on without the answers that the run already follows, which would undo them."""
    file, used = named or Path(DEFAULT_FILE), rules.answers_file if rules else ""
    if used and not (file.exists() and (named or used == DEFAULT_FILE)):
        raise InputError(f"{run} follows the answers in {used}. Name that file with --dismissed")
    return file


def _answers_in(file: Path) -> list[Dismissal]:
    return read_dismissals(file) if file.exists() else []


def _add_marks(marks: Path, file: Path, envs: Collection[str]) -> None:
    """Append the marks that the file lacks, so that taking the same marks twice changes nothing."""
    marked, earlier = read_dismissals(marks), _answers_in(file)
    if foreign := next((each.env for each in marked if each.env not in envs), None):
        raise InputError(f"{marks} is from another run: this one has no env {foreign!r}")
    if new := [each for each in marked if each not in earlier]:
        add_dismissals(file, new)
    say(f"Added {len(new):,} of {count(len(marked), 'mark')} to {file}.")


def _ask(questions: Sequence[Question], file: Path, judge: str) -> None:
    for number, question in enumerate(questions, 1):
        show_question(question, number, len(questions))
        choice, reason = read_answer(number)
        if choice == "quit":
            return
        if choice != "skip":
            add_dismissals(file, question.entries(choice, reason or _NO_REASON, judge))


def _show_outcome(run: Path, rules: RunRules | None, file: Path) -> None:
    answers = _answers_in(file)
    if answers:
        say(
            f"\nYour answers are in {file}, which later runs and gates read. It quotes the replies,"
            " with any secret, so commit it only to a private repository."
        )
    if not rules:
        say("This run is from an earlier release, so its own results stay as they were.")
    elif answers or rules.answers_file:
        report, go_on = update_run(run, rules, answers, file)
        for line in review_lines(report.summary, by_rule=True):
            say(line)
        say(f"\n{report.overview.headline}", "bold")
        show_rules(report.overview)
        say(f"Report: {run / PAGE}")
        if go_on:
            say(f"To go on with the searches that were cut short:\n  {go_on}")
