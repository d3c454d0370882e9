"""A verifier as JSON values, and back. Values from a stranger run no code unless trusted."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dialogue_gym.config.plugins import registered_name
from dialogue_gym.errors import InputError
from dialogue_gym.verifiers import VERIFIERS, AnyOf, Verifier, adapter, own_fields, pop_common_keys
from dialogue_gym.verifiers.base import Named, as_one
from dialogue_gym.verifiers.examples import WithExamples
from dialogue_gym.verifiers.judged import UsesJudge
from dialogue_gym.verifiers.only_if import CommonKeys, OnlyIf


def stored_keys(verifier: Verifier) -> list[dict[str, Any]]:
    """Return each rule's keys, filled in, and without the folder that they came from."""
    if isinstance(verifier, AnyOf):
        return [keys for each in verifier.verifiers for keys in stored_keys(each)]
    if isinstance(verifier, Named):
        return [keys | {"name": verifier.name} for keys in stored_keys(verifier.verifier)]
    if isinstance(verifier, OnlyIf):
        return [keys | {"asked": list(verifier.asked)} for keys in stored_keys(verifier.verifier)]
    if isinstance(verifier, WithExamples):
        common = CommonKeys(breaks=verifier.breaks, holds=verifier.holds)
        examples = common.model_dump(mode="json", exclude_defaults=True)
        return [keys | examples for keys in stored_keys(verifier.verifier)]
    kind = registered_name(type(verifier))
    derived = {name for name, given in own_fields(kind).items() if not given} | {"folder"}
    derived |= {"judge"} if isinstance(verifier, UsesJudge) else set()
    keys = adapter(kind).dump_python(verifier, mode="json", exclude=derived, exclude_defaults=True)
    return [{"kind": kind, **keys}]


def from_stored_keys(rules: Sequence[Mapping[str, Any]], trusted: Path | None) -> Verifier:
    """The verifier with these keys. Code and models that they name are looked for in `trusted`."""
    return as_one([_restored(dict(keys), trusted) for keys in rules])


def runs_code(kind: str) -> bool:
    """Whether a verifier of this kind can run code or call a model that its keys name."""
    built_in = VERIFIERS[kind].__module__.startswith("dialogue_gym.")
    return "folder" in own_fields(kind) or not built_in


def _restored(keys: dict[str, Any], trusted: Path | None) -> Verifier:
    common = pop_common_keys(kind := str(keys.pop("kind", "")), keys)
    has_folder = "folder" in own_fields(kind)  # in which it finds code or a model by name
    if trusted is None and runs_code(kind):
        named = "".join(f" ({keys[key]!r:.200})" for key in ("function", "model") if key in keys)
        raise InputError(
            f"its {kind} verifier{named} can run code or call a model. Take the verifier from your"
            " own scenario with --env, or allow this one with --trust and the scenario's folder"
        )
    built = adapter(kind).validate_python(keys | ({"folder": trusted} if has_folder else {}))
    return CommonKeys(**common).around(built)
