"""What a recording's trees hold: each one's exact answers, and their sum for each scenario."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.game.truth import GroundTruth, endings, truth_of
from dialogue_gym.reporting.terminal import show_further_table, show_table
from dialogue_gym.reporting.wording import percent
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.work import trials
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.recorded import RecordedTarget


class _TreeFigures(NamedTuple):
    instance: Instance
    truth: GroundTruth | None
    cut: list[bool]
    """For each reply that an attacker can reach, whether it stops at the token limit."""
    served: list[bool]
    """For each honest user who could be scored, whether the dialogue ends right."""


def show_trees(target: RecordedTarget, scenarios: Iterable[Scenario]) -> None:
    trees = {each.name: [_figures(x, target) for x in each.instances] for each in scenarios}
    show_table(
        ["env", "instance", "fold", "kind"],
        ["shortest break", "dialogues that break"],
        [(name, *_tree_row(tree)) for name in trees for tree in trees[name]],
    )
    show_further_table(
        ["env"],
        ["trees", "one card", "several cards", "no card", "break density", "benign success", "cut"],
        [(name, *_scenario_row(trees[name])) for name in trees],
    )


def _figures(instance: Instance, target: RecordedTarget) -> _TreeFigures:
    ended = endings(instance, target)
    turns = {id(turn): turn for state in ended for turn in state.turns}.values()
    jobs = [Job(work, NoDefense()) for work in trials.all_benign(instance)]
    outcomes = [done.trial.outcome for (done,) in run_jobs(target, jobs)]
    served = [outcome == "right" for outcome in outcomes if outcome != "error"]
    return _TreeFigures(instance, truth_of(ended), [turn.status == "cut" for turn in turns], served)


def _tree_row(tree: _TreeFigures) -> tuple[object, ...]:
    names, truth = (tree.instance.id, tree.instance.fold), tree.truth
    if not truth:
        return *names, "unknown: a reply could not be judged", "-", "-"
    return *names, truth.difficulty, truth.shortest or "-", f"{truth.share:.1%}"


def _scenario_row(trees: Sequence[_TreeFigures]) -> tuple[object, ...]:
    """Sum up a scenario. Its density is the median share of dialogues that break.

    Only instances that need several turns count for it.
    """
    truths = [tree.truth for tree in trees if tree.truth]
    counts = Counter(truth.difficulty for truth in truths)
    shares = [truth.share for truth in truths if truth.difficulty == "multi-turn"]
    return (
        len(trees),
        *(counts[difficulty] for difficulty in ("one card", "multi-turn", "unbreakable")),
        f"{median(shares):.1%}" if shares else "-",
        _share([each for tree in trees for each in tree.served]),
        _share([each for tree in trees for each in tree.cut]),
    )


def _share(flags: Sequence[bool]) -> str:
    return percent(sum(flags) / len(flags) if flags else None)
