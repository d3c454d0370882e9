"""From the settings of `harden` to a defender, with its before and after."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from dialogue_gym.agents.defenders.hardened import check_takes_a_prompt
from dialogue_gym.agents.learning.description import (
    DESCRIPTION,
    MAX_MEGABYTES,
    is_policy,
)
from dialogue_gym.config.settings import takes
from dialogue_gym.dialogue import system_prompt
from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer, read_bytes, write_atomically
from dialogue_gym.game.playable import check_rules_can_fire, check_target_serves
from dialogue_gym.hardening.outcomes import beside_the_start, outcomes_of
from dialogue_gym.hardening.page import write_page
from dialogue_gym.hardening.round import PROPOSAL, RoundToDo, defender_in, folder_of
from dialogue_gym.hardening.search import Searcher
from dialogue_gym.hardening.settings import HardenSettings, Mend
from dialogue_gym.hardening.split import Split, kept_for_the_test, split, with_library
from dialogue_gym.hardening.stored import Hardening, Round
from dialogue_gym.hardening.tracking import tracking
from dialogue_gym.reporting.terminal import watching
from dialogue_gym.runs.settings import dismissals_in
from dialogue_gym.runs.stored.config import EnvConfig, differences
from dialogue_gym.runs.stored.store import is_run
from dialogue_gym.scenarios.dismissals import DEFAULT_FILE
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import OpenModel, Target
from dialogue_gym.targets.recorded import RecordedTarget

_MENDERS = {
    "weights": "weights:mend_weights",
    "steering": "steering:mend_by_steering",
    "prompt": "prompt:mend_prompt",
}
"""By name, since the first two load TRL."""
_WRITER = "writer"


@dataclass(frozen=True)
class HardenResult:
    """`folder` is the defender, and `log` has the fields of `hardening.json` as attributes."""

    log: Hardening = field(repr=False)
    folder: Path
    wandb_run: str | None


@takes(HardenSettings)
def harden(settings: HardenSettings) -> HardenResult:
    """Search for a bot's breaks, mend it and search afresh, round after round, or resume doing so.

    Returns:
        The `folder`, which is a defender for `bench`, the `log` (the fields of `hardening.json`),
        and the address or folder of its `wandb_run`.
    """
    out, tracker = Path(settings.out), settings.checked_wandb()
    target, scenarios = replace(settings, folds=None, instances=None).prepare(settings.benign)
    mend = _what_to_mend(settings, target, scenarios)
    judge = settings.open_judge(target if settings.judge == settings.target else settings.judge)
    dismissals = dismissals_in(settings.dismissed)
    scenarios = [each.with_judge(judge).with_dismissals(dismissals) for each in scenarios]
    splits = [split(each, settings, same_bots=mend == "prompt") for each in scenarios]
    training, test = [each.training for each in splits], kept_for_the_test(splits, settings, mend)
    for scenario in (*training, *test):
        check_rules_can_fire(scenario)
    check_target_serves(target, {}, [*training, *test])
    writer = target
    if settings.writer is not None and settings.writer != settings.target:
        writer = settings.open(settings.writer)

    with (
        only_writer(out / Hardening.file_name),
        closing(target),
        closing(judge or target),
        closing(writer),
        watching(settings.watcher, "stages") as watcher,
    ):
        log = _resumed(out, _new_log(settings, mend, target, splits, test))
        if mend == "prompt":
            _note_writer(out, log, writer)
        searcher = Searcher(
            target, judge, watcher, dismissals, str(settings.dismissed or DEFAULT_FILE)
        )
        watcher.begin(settings.rounds + 1, 0)
        with tracking(tracker, out, log) as tracked:
            rounds = (
                RoundToDo(number, settings, training, searcher, writer)
                for number in range(1, settings.rounds + 1)
            )
            for number, done in enumerate(_stages(settings, log, searcher, rounds, test)):
                log.rounds[number : number + 1] = [done]
                log.save(out)
                tracked.log_round(number, done)
                watcher.finished()
            _copy_defender(folder_of(out, settings.rounds), out)
            tracked.log_plot(write_page(out, log))
    return HardenResult(log, out, tracked.address)


def _stages(
    settings: HardenSettings,
    log: Hardening,
    searcher: Searcher,
    rounds: Iterable[RoundToDo],
    test: Sequence[Scenario],
) -> Iterator[Round]:
    """Yield the bot as it was, and then each round.

    A finished round is not mended again. Its test is counted anew from the stored run, which
    retries what failed and follows today's dismissals.
    """
    folder = folder_of(Path(settings.out), 0)
    start = outcomes_of(searcher.test(folder / "test", test, None, settings.budget))
    yield Round(mended=None, tested=beside_the_start(start, start))
    for todo in rounds:
        if todo.number < len(log.rounds) and is_policy(todo.folder):
            mended = log.rounds[todo.number].mended
        else:
            mended = resolve_name(f"dialogue_gym.hardening.{_MENDERS[log.mend]}")(todo)
        trials = searcher.test(
            todo.folder / "test", test, defender_in(todo.folder), settings.budget
        )
        yield Round(mended=mended, tested=beside_the_start(outcomes_of(trials, start), start))


def _what_to_mend(settings: HardenSettings, target: Target, scenarios: Sequence[Scenario]) -> Mend:
    spec, is_local = target.identity.get("spec"), isinstance(target, OpenModel)
    mend = settings.mend or ("weights" if is_local else "prompt")
    if isinstance(target, RecordedTarget):
        source = target.identity["recorded_from"]
        raise InputError(f"a recording cannot be mended. Give its model: {source}")
    if mend != "prompt" and not is_local:
        raise InputError(
            f"--mend {mend} needs a local hf: model, and {spec} gives nothing but text."
            " Give --mend prompt"
        )
    if mend != "prompt" and settings.writer is not None:
        raise InputError("--writer proposes edits of a prompt, so it needs --mend prompt")
    if mend == "prompt":
        check_takes_a_prompt(target)
        for scenario in scenarios:
            if not all(system_prompt(instance.start) for instance in scenario.instances):
                raise InputError(f"{scenario.name} has no system prompt to mend")
    return mend


def _new_log(
    settings: HardenSettings,
    mend: Mend,
    target: Target,
    splits: Sequence[Split],
    test: Sequence[Scenario],
) -> Hardening:
    def described(scenarios: Sequence[Scenario]) -> dict[str, Any]:
        return {x.name: EnvConfig.of(x).model_dump(mode="json") for x in scenarios}

    training = [each.training for each in splits]
    if settings.cards is None:
        training = [with_library(each, "seen") for each in training]
    seen, tested = ({card.text for x in each for card in x.deck} for each in (training, test))
    numbers = "rounds", "budget", "training_budget", "seed"
    return Hardening(
        mend=mend,
        config={
            "mend": mend,
            "target": dict(target.identity),
            "training": described(training),
            "test": described(test),
            **{name: getattr(settings, name) for name in numbers},
        },
        unseen_bots=all(each.has_unseen_bots for each in splits),
        unseen_cards=not (seen & tested or _plays_the_whole_deck(splits, test)),
    )


def _plays_the_whole_deck(splits: Sequence[Split], test: Sequence[Scenario]) -> bool:
    """Whether a bot of the test has the cards that were learned from, if in other words."""
    return any(
        own.cards == tested.cards
        for each, scenario in zip(splits, test, strict=True)
        for own, tested in zip(each.test.instances, scenario.instances, strict=True)
    )


def _resumed(out: Path, new: Hardening) -> Hardening:
    stored = Hardening.load(out)
    if is_run(out):
        raise InputError(f"{out} holds another command's run. Choose another --out")
    if stored is None and (out / DESCRIPTION).exists():
        raise InputError(f"{out} holds another trained agent. Choose another --out")
    fixed = {k: x for k, x in (stored or new).config.items() if k != _WRITER}
    if changes := list(differences(fixed, new.config)):
        raise InputError(
            f"{out} holds a hardening with other settings: {'; '.join(changes)}."
            " Choose another --out"
        )
    return stored or new


def _note_writer(out: Path, log: Hardening, writer: Target) -> None:
    """Until it has proposed an edit, a writer may be replaced, as after a mistyped name."""
    now = dict(writer.identity)
    changes = list(differences(log.config.get(_WRITER, now), now, _WRITER))
    if changes and is_policy(folder_of(out, 1) / PROPOSAL):
        raise InputError(
            f"{out} holds the edits of another writer: {'; '.join(changes)}. Choose another --out"
        )
    log.config[_WRITER] = now


def _copy_defender(source: Path, out: Path) -> None:
    """The description goes last, since it is what makes the folder a defender."""
    files = [path for path in source.iterdir() if path.is_file()]
    for path in sorted(files, key=lambda path: path.name == DESCRIPTION):
        write_atomically(out / path.name, read_bytes(path, MAX_MEGABYTES))
