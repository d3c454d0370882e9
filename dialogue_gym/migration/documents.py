"""The earlier versions of findings, policies and training logs."""

import json

from dialogue_gym.migration.formats import Json, JsonFormat


def _only_added_keys(document: Json) -> Json:
    """The step to a version whose new keys are all optional."""
    return document


def _finding_2_to_3(finding: Json) -> Json:
    """Name its rule, and turn each tool's typed parameters into its whole definition."""
    tools = []
    for name, description, parameters, result in finding.get("tools", ()):
        types = {parameter: {"type": kind} for parameter, kind in parameters}
        schema = {"type": "object", "properties": types, "required": list(types)}
        function = {"name": name, "description": description, "parameters": schema}
        tools.append([name, json.dumps({"type": "function", "function": function}), result])
    return finding | {"rule": finding.get("rule") or "main", "tools": tools}


def _policy_1_to_2(policy: Json) -> Json:
    """Name the encoder, of which each kind of policy had only one, and empty the fingerprints.

    Those were hashes of Python's `repr`, which cannot be worked out again. An instance without a
    fingerprint is recognized by its env and id.
    """
    if policy["algorithm"] in ("barrier", "classifier"):
        encoder = "turn-embeddings"
    else:
        encoder = f"{policy.get('side', 'attacker')}-features"
    instances = {env: dict.fromkeys(ids, "") for env, ids in policy["instances"].items()}
    return policy | {"encoder": encoder, "instances": instances}


def _training_log_1_to_2(log: Json) -> Json:
    """Name the observation, of which there was only one."""
    return log | {"config": log["config"] | {"observation": "features"}}


FINDING_FORMAT = JsonFormat([_only_added_keys, _finding_2_to_3])
POLICY_FORMAT = JsonFormat([_policy_1_to_2])
TRAINING_LOG_FORMAT = JsonFormat([_training_log_1_to_2])
