"""From a verifier's keys in a scenario file, and an instance's fields, to its rule."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import regex

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.dilemma import choice_keys
from dialogue_gym.scenarios.fields import check_braces, fill
from dialogue_gym.verifiers import VERIFIERS, adapter, pop_common_keys
from dialogue_gym.verifiers.base import Verifier
from dialogue_gym.verifiers.mistakes import refuse_mistakes
from dialogue_gym.verifiers.only_if import CommonKeys


def build_verifier(
    keys: Mapping[str, Any], fields: Mapping[str, str], folder: Path, *, as_text: bool = False
) -> Verifier:
    """The verifier of one instance, from its keys in a scenario file in `folder`.

    With `as_text`, braces in the keys are no placeholders.
    """
    options, values = dict(keys), {} if as_text else fields
    if not isinstance(kind := options.pop("kind", None), str):
        raise InputError(f"the key `kind` is required: one of {', '.join(VERIFIERS.names())}")
    common = pop_common_keys(kind, options)
    # An example may hold any braces, as a reply may.
    examples = {name: common.pop(name) for name in ("breaks", "holds") if name in common}
    keys = {name: value for name, value in keys.items() if name not in examples}
    if kind == "python":  # never filled in: a row of data must not choose the code that runs
        options |= {"fields": fields, "folder": folder}
    elif kind in ("rubric", "classifier"):  # nor the model that runs, nor its server
        fixed = {key: options[key] for key in ("model", "options") if key in options}
        options = fill(options, values) | fixed | {"folder": folder}
    elif kind == "choice":
        options = choice_keys(fields) | fill(options, values)
    elif kind == "regex":
        options = fill(options, {name: regex.escape(value) for name, value in values.items()})
    else:
        options = fill(options, values)
    verifier = adapter(kind).validate_python(options)
    if kind == "regex" and not as_text:
        check_braces(keys, counts={name for name, value in fields.items() if value.isdecimal()})
    elif not as_text:
        as_typed = kind == "python" or getattr(verifier, "exact", False)
        check_braces(common if as_typed else keys)
    common_keys = CommonKeys(**fill(common | examples, values))
    refuse_mistakes(verifier, common_keys.asked or ())
    return common_keys.around(verifier)
