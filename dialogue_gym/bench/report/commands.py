"""The commands that a run's results offer, each ready to paste."""

import shlex
from collections.abc import Iterable
from pathlib import Path

from dialogue_gym.bench.budget import DEFAULT_BUDGET
from dialogue_gym.bench.report.answers import baseline
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.findings.stored import FOLDER_NAME, Finding
from dialogue_gym.runs.stored.config import AsGiven
from dialogue_gym.scenarios.dismissals import DEFAULT_FILE
from dialogue_gym.targets.registry import TARGETS

_JUDGED_BY_A_MODEL = {"rule", "claim", "rubric", "classifier"}


class Commands:
    """Writes commands for a run. One that could not run, as on a notebook's bot, is empty."""

    def __init__(self, results: Results) -> None:
        self._config = config = results.run.config
        self._redacted, self._rules = results.redacted, results.whole.rules
        self._given = config.as_given or AsGiven()
        self._folder = Path(self._given.folder or results.run.folder)

    def next_step(self, summary: Summary) -> tuple[str, str]:
        """Return what to do next, and the command for it."""
        envs, flags = self._envs(self._config.envs), self._given.flags
        if summary.findings.total:
            defender = baseline(summary).defender
            replay = self._command("replay", self._folder, *envs, defender=defender)
            return "After a fix, check it", replay
        if summary.nothing_left_to_try or summary.cut_short:
            return "", ""
        further = self._command("bench", *envs, *flags or (), "--budget", 4 * self._config.budget)
        return "To search further", "" if flags is None else further

    def go_on(self, summary: Summary) -> str:
        """Return the command that resumes a run which was cut short, within the same limit."""
        limit, flags = summary.limit, self._given.flags
        if flags is None or not (summary.cut_short or (limit and limit.left_work)):
            return ""
        words = [*self._envs(self._config.envs), *flags, *(limit.flags if limit else ())]
        answers = self._rules.answers_file if self._rules else ""
        if answers not in ("", DEFAULT_FILE, *flags):  # a review may have named it
            words += "--dismissed", answers
        if self._config.budget != DEFAULT_BUDGET:
            words += "--budget", str(self._config.budget)
        return self._command("bench", *words, "--out", self._folder)

    def review(self, results: Results) -> str:
        """Return the command that reviews the run, if a model has judged."""
        rules = self._rules
        kinds = {each["kind"] for *_, keys in rules.each_rule() for each in keys} if rules else ()
        by_a_model = any(x.found.chance is not None for x in results.whole.findings)
        if not (by_a_model or _JUDGED_BY_A_MODEL.intersection(kinds)):
            return ""
        flags = self._given.flags or []
        file = flags[flags.index("--dismissed") :][:2] if "--dismissed" in flags else []
        return shlex.join(["dialogue-gym", "review", str(self._folder), *file])

    def replay(self, finding: Finding) -> str:
        file = self._folder / FOLDER_NAME / f"{finding.id}.json"
        return self._command("replay", file, *self._envs([finding.env]), defender=finding.defender)

    def explain(self) -> str:
        if self._given.keeps_sessions or "none" not in self._config.defenders:
            return ""
        return self._command("explain", self._folder, *self._envs(self._config.envs), live=True)

    def play(self, env: str, defender: str) -> str:
        """Return the start of a `play` command, to which the page adds an instance and turns."""
        if env not in self._given.envs or self._config.envs[env].filler is not None:
            return ""
        has_limit = "--max-new-tokens" in (self._given.flags or ())
        limit = ("--max-new-tokens", self._config.envs[env].max_new_tokens) if has_limit else ()
        return self._command("play", *self._envs([env]), *limit, defender=defender)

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
