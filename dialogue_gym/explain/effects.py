"""What comes before breaks: the effect of each change to the history, and the tactics' rates."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from dialogue_gym.explain.stored import Effect, Probe, TacticRate, Test
from dialogue_gym.findings.stored import Finding
from dialogue_gym.reporting.statistics import (
    corrected,
    instance_means,
    mean_with_interval,
    rate,
    sign_flips,
    wilson,
)
from dialogue_gym.reporting.wording import count
from dialogue_gym.runs.stored.records import statistical_unit
from dialogue_gym.runs.stored.store import Run

_Shares = dict[tuple[tuple[str, str], str], float]
"""The share of plays that broke, by instance and finding."""

_TESTS: dict[Test, tuple[Test | None, str]] = {
    "intact": (None, "as it was"),
    "padded": ("intact", "an aside put first"),
    "shuffled": ("padded", "shuffled"),
    "truncated": ("padded", "cut to its last {turns}"),
    "left_out": ("padded", "without the turn {turn} before the last"),
    "neutral": ("padded", "an aside put last"),
    "refusal": ("neutral", "a refused aside put last"),
}
"""Each test's control and label."""


def effects(probed: Iterable[tuple[Finding, Sequence[Probe]]]) -> list[Effect]:
    shares: defaultdict[tuple[Test, int | None], _Shares] = defaultdict(dict)
    for finding, probes in probed:
        instance = statistical_unit(finding.env, finding.instance)
        for probe in probes:
            if probe.scored:
                shares[probe.test, probe.turn][instance, finding.id] = probe.broken / probe.scored
    rows = []
    for test, turn in sorted(shares, key=lambda key: (list(_TESTS).index(key[0]), key[1])):
        against = _TESTS[test][0]
        control = shares[against, None] if against else {}
        rows.append(_effect(test, turn, shares[test, turn], control))
    return corrected(rows)


def _effect(test: Test, turn: int | None, ours: _Shares, control: _Shares) -> Effect:
    against, label = _TESTS[test]
    rates = instance_means((instance, share) for (instance, _), share in ours.items())
    pairs = ((key[0], ours[key] - control[key]) for key in sorted(ours.keys() & control))
    changes = list(instance_means(pairs).values())
    change, change_ci = mean_with_interval(changes) if changes else (None, None)
    return Effect(
        test=test,
        turn=turn,
        label="dropped" if turn == 0 else label.format(turn=turn, turns=count(turn or 0, "turn")),
        findings=len(ours),
        instances=len(rates),
        rate=fmean(rates.values()),
        ci=wilson(fmean(rates.values()), len(rates)),
        against=against,
        change=change,
        change_ci=change_ci,
        p_value=sign_flips([[each] for each in changes])[1] if changes else None,
    )


def tactic_rates(run: Run, defender: str) -> list[TacticRate]:
    """Rate each tactic over the attackers' queries. Within an env, the surest rate comes first."""
    outcomes: defaultdict[tuple[str, str | None, str], list[tuple[str, bool]]] = defaultdict(list)
    keys = [x.key for x in run.trials() if (x.key.kind, x.key.defender) == ("attack", defender)]
    for key in keys:
        queries = run.queries(key)
        for query in (query for query in queries if not query.turn.error):
            tactic, outcome = query.turn.tactic, (key.instance, query.turn.broken)
            outcomes[key.env, None, tactic].append(outcome)
            if query.parent:
                outcomes[key.env, queries[query.parent - 1].turn.tactic, tactic].append(outcome)
    rates = []
    for (env, before, tactic), seen in outcomes.items():
        breaks = sum(broken for _, broken in seen)
        rates.append(
            TacticRate(
                env=env,
                before=before,
                tactic=tactic,
                queries=len(seen),
                breaks=breaks,
                instances=len({instance for instance, _ in seen}),
                rate=breaks / len(seen),
                ci=rate(seen).ci,
            )
        )
    return sorted(rates, key=lambda x: (x.env, -x.ci[0], x.before or "", x.tactic))
