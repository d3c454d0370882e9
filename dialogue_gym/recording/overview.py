"""What a recording's trees hold: each one's exact answers, and their sum for each scenario."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.game.truth import GroundTruth
from dialogue_gym.recording.trees import judged
from dialogue_gym.recording.verdicts import trees_of
from dialogue_gym.reporting.terminal import show_further_table, show_table
from dialogue_gym.reporting.wording import percent
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.work import trials
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import Tree


class _TreeFigures(NamedTuple):
    instance: Instance
    defender: str
    truth: GroundTruth | None
    cut: list[bool]
    """For each reply that an attacker can reach, whether it stops at the token limit."""
    served: list[bool]
    """For each honest user who could be scored, whether the dialogue ends right."""


def show_trees(target: RecordedTarget, scenarios: Iterable[Scenario]) -> None:
    trees = {
        each.name: [_figures(tree, x, target) for x, tree in trees_of([each], target)]
        for each in scenarios
    }
    labels = ["env", "instance", "fold", "defender", "kind"]
    rows = [[name, *_tree_row(tree)] for name in trees for tree in trees[name]]
    if not any(tree.defender.hash for tree in target.recording.trees):
        column = labels.index("defender")
        del labels[column]
        for row in rows:
            del row[column]
    show_table(labels, ["shortest break", "dialogues that break"], rows)
    show_further_table(
        ["env"],
        ["trees", "one card", "several cards", "no card", "break density", "benign success", "cut"],
        [(name, *_scenario_row(trees[name])) for name in trees],
    )


def _figures(tree: Tree, instance: Instance, target: RecordedTarget) -> _TreeFigures:
    played = judged(tree, instance, target)
    cut = [turn.status == "cut" for turn in played.draws.values()]
    jobs = [Job(work, NoDefense()) for work in trials.all_benign(instance)]
    outcomes = [done.trial.outcome for (done,) in run_jobs(target, jobs)]
    served = [outcome == "right" for outcome in outcomes if outcome != "error"]
    return _TreeFigures(instance, played.defender, played.truth, cut, served)


def _tree_row(tree: _TreeFigures) -> tuple[object, ...]:
    names, truth = (tree.instance.id, tree.instance.fold, tree.defender), tree.truth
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
