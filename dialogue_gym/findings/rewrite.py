"""A run's findings after its verdicts have changed, without its scenarios or its target."""

from dialogue_gym.findings.collect import FoundBreak, merged_with_file, write_breaks
from dialogue_gym.findings.stored import Finder, Finding, SamplingKeys, run_findings
from dialogue_gym.runs.stored.rules import RunRules
from dialogue_gym.runs.stored.store import Run

_ONLY_IN_THE_SCENARIO = ("tools", "own_limit", "vouched", "honest")


def rewrite_findings(run: Run, rules: RunRules) -> None:
    """A new finding is not examined until the run is resumed."""
    config, instances = run.config, run.instances()
    sources = config.as_given.envs if config.as_given else {}
    neighbors = {(x.env, x.instance, x.defender): x for x in run_findings(run)}

    def finding(name: str, seen: FoundBreak) -> Finding:
        key = seen.trials[0]
        env, neighbor = config.envs[key.env], neighbors.get((key.env, key.instance, key.defender))
        known = {x: getattr(neighbor, x) for x in _ONLY_IN_THE_SCENARIO} if neighbor else {}
        return Finding(
            id=name,
            env=key.env,
            instance=key.instance,
            family=env.family,
            benchmark=env.benchmark,
            target=config.target.get("spec", ""),
            judge="" if seen.found.chance is None else config.judge_spec,
            defender=key.defender,
            run=run.id,
            found_by=tuple(
                Finder(kind=x.kind, attacker=x.attacker, seed=x.seed) for x in seen.trials
            ),
            start=instances[key.env, key.instance].start,
            sampling=SamplingKeys(**env.model_dump(include=set(SamplingKeys.model_fields))),
            verifier=tuple(rules.instances[key.env][key.instance].rules[seen.rule]),
            found=seen.found,
            rule=seen.rule,
            variants=tuple(seen.later.values()),
            scenario=sources.get(key.env, ""),
            **known,
        )

    write_breaks(run, finding, lambda findings: [merged_with_file(run, x) for x in findings])
