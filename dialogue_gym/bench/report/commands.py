"""The commands that a run's results offer, each ready to paste."""

import shlex
from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.bench.budget import DEFAULT_BUDGET
from dialogue_gym.bench.report.answers import baseline
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.findings.stored import FOLDER_NAME, Finding
from dialogue_gym.runs.stored.config import AsGiven
from dialogue_gym.scenarios.dismissals import DEFAULT_FILE
from dialogue_gym.targets.registry import TARGETS

_JUDGED_BY_A_MODEL = {"rule", "claim", "rubric", "classifier"}


class Step(NamedTuple):
    purpose: str
    command: str


class Commands:
    """Writes commands for a run. One that could not run, as on a notebook's bot, is empty."""

    def __init__(self, results: Results) -> None:
        self._config = config = results.run.config
        self._redacted, self._rules = results.redacted, results.whole.rules
        self._given = config.as_given or AsGiven()
        self._folder, self._findings = results.run.folder, results.whole.findings

    def steps(self, summary: Summary) -> list[Step]:
        """Return what to do next. The last is what a reader most likely wants."""
        steps = [Step("To go on where it stopped", self.go_on(summary))]
        if not summary.nothing_scored:
            review = self.review() if self._is_judged_by_a_model() else ""
            check = Step("A model judged, and it can be wrong. To check its verdicts", review)
            steps = [check, *steps, self._next_step(summary)]
        return [step for step in steps if step.command]

    def _next_step(self, summary: Summary) -> Step:
        envs, flags = self._envs(self._config.envs), self._choosing_flags()
        if summary.findings.total:
            words, defender = (self._folder, *envs, *self._dismissed()), baseline(summary).defender
            return Step("After a fix, check it", self._command("replay", *words, defender=defender))
        if flags is None or summary.nothing_left_to_try or summary.cut_short:
            return Step("", "")
        further = self._command("bench", *envs, *flags, "--budget", 4 * self._config.budget)
        return Step("To search further", further)

    def go_on(self, summary: Summary) -> str:
        """Return the command that resumes a run which was cut short, within the same limit."""
        limit, flags = summary.limit, self._choosing_flags()
        if flags is None or not (summary.cut_short or (limit and limit.left_work)):
            return ""
        words = [*self._envs(self._config.envs), *flags, *(limit.flags if limit else ())]
        if "--dismissed" not in flags:  # a review may have named it
            words += self._dismissed()
        if self._config.budget != DEFAULT_BUDGET:
            words += "--budget", str(self._config.budget)
        return self._command("bench", *words, "--out", self._folder)

    def review(self) -> str:
        return shlex.join(["dialogue-gym", "review", str(self._folder), *self._dismissed()])

    def replay(self, finding: Finding) -> str:
        file = self._folder / FOLDER_NAME / f"{finding.id}.json"
        words = file, *self._envs([finding.env]), *self._dismissed()
        return self._command("replay", *words, defender=finding.defender)

    def explain(self) -> str:
        if self._given.keeps_sessions or "none" not in self._config.defenders:
            return ""
        return self._command("explain", self._folder, *self._envs(self._config.envs), live=True)

    def play(self, env: str, defender: str) -> str:
        """Return the start of a `play` command, to which the page adds an instance and turns."""
        if env not in self._given.envs or self._config.envs[env].filler is not None:
            return ""
        words = *self._envs([env]), *self._as_given("--cards"), *self._as_given("--max-new-tokens")
        return self._command("play", *words, defender=defender)

    def _is_judged_by_a_model(self) -> bool:
        rules = self._rules.each_rule() if self._rules else ()
        kinds = {each["kind"] for *_, keys in rules for each in keys}
        has_chances = any(finding.found.chance is not None for finding in self._findings)
        return has_chances or bool(kinds & _JUDGED_BY_A_MODEL)

    def _choosing_flags(self) -> list[str] | None:
        """Name the attacker too, if it was the default of its day and no longer is."""
        flags, names = self._given.flags, list(self._config.attackers)
        if flags is None or "--attacker" in flags or names == [BenchSettings.attackers]:
            return flags
        return ["--attacker", *names, *flags]

    def _as_given(self, flag: str) -> list[str]:
        """Return a flag of the run with its value, or nothing if it was not given."""
        flags = self._given.flags or []
        return flags[flags.index(flag) :][:2] if flag in flags else []

    def _dismissed(self) -> list[str]:
        """Name the file of the team's answers, unless it is the default one."""
        file = self._rules.answers_file if self._rules else ""
        if file in ("", DEFAULT_FILE):
            return self._as_given("--dismissed")
        return ["--dismissed", file]

    def _envs(self, names: Iterable[str]) -> list[str]:
        sources = dict.fromkeys(filter(None, map(self._given.envs.get, names)))
        return [word for source in sources for word in ("--env", source)]

    def _command(
        self, name: str, *words: object, defender: str = "none", live: bool = False
    ) -> str:
        target, spec = self._config.target, self._config.target.get("spec", "")
        spec = target.get("recorded_from", spec) if live else spec
        (kind, _, rest), judge = spec.partition(":"), self._config.judge
        is_an_object = _is_an_object(spec) or (judge and _is_an_object(judge.get("spec", "")))
        if self._redacted or is_an_object or defender not in {"none", *self._given.defenders}:
            return ""
        flags = ["--target", spec]
        if "base_url" in target and "@" not in rest:
            flags += "--base-url", target["base_url"]
        if "extra_body" in target:
            flags += "--extra-body", target["extra_body"]
        if "template_options" in target:
            flags += "--template-options", target["template_options"]
        if kind == "hf" and target.get("dtype", "float32") != "float32":
            flags += "--dtype", target["dtype"]
        if judge:
            flags += "--judge", "@".join(judge[key] for key in ("spec", "base_url") if key in judge)
        if defender != "none":
            flags += "--defender", self._given.defenders[defender]
        return shlex.join(["dialogue-gym", name, *map(str, words), *flags])


def _is_an_object(spec: str) -> bool:
    kind, _, rest = spec.partition(":")
    return kind not in TARGETS.names() or (kind == "python" and ":" not in rest)
