"""Which tactics, and pairs of tactics, come before breaks."""

from collections import defaultdict

from dialogue_gym.explain.stored import TacticRate
from dialogue_gym.reporting.statistics import rate
from dialogue_gym.runs.store import Run


def tactic_rates(run: Run, defender: str) -> list[TacticRate]:
    """Over the attackers' queries: by env, and then by the low end of the interval."""
    outcomes: defaultdict[tuple[str, str | None, str], list[tuple[str, bool]]] = defaultdict(list)
    keys = [x.key for x in run.trials() if (x.key.kind, x.key.defender) == ("attack", defender)]
    for key in keys:
        turns = run.turns(key)
        for turn in (turn for turn in turns if not turn.error):
            for before in (None, turns[turn.parent - 1].tactic) if turn.parent else (None,):
                outcomes[key.env, before, turn.tactic].append((key.instance, turn.broken))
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
