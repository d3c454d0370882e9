"""Replies that are JSON text, or hold some, as the client that parses them shows them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from dialogue_gym.dialogue import well_formed
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.reading import Edit, Reading, Rewrite, replacing

_MOST_LAYERS = 8
_ESCAPE = (
    r"\\u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\[\"\\/bfnrt]"
)
_UNESCAPE = replacing(f"(?a){_ESCAPE}", lambda x: well_formed(json.loads(f'"{x[0]}"')))

_INSIDE = r'(?:[^"\\]|\\.)*+'
_STRING = rf'"{_INSIDE}(?:"|\\?\Z)'  # a reply may be cut inside one
_DOCUMENT = re.compile(
    rf'(?:\A\s*+\[(?=\s*+")|(?:\[\s*+)?\{{(?=\s*+"[^"\n]{{0,200}}"\s*+:))'
    rf"(?:[\s{{}}\[\],:]|{_STRING}|(?:-?\d[\d.eE+-]*+|true|false|null)(?=\s*+[,}}\]]))*+"
    rf'|\A\s*+(?="[^"\\]*+\\){_STRING}\s*+\Z',
    re.DOTALL,
)
_TOKEN = re.compile(
    rf'(?P<label>"{_INSIDE}"\s*+:(?=\s*+["{{\[]))|"(?P<text>{_INSIDE})"?|[^\s"{{}}\[\],]++',
    re.DOTALL,
)


def _values(text: str) -> Iterator[Edit]:
    """Put each value on its own line. A number or a boolean keeps its key, which explains it."""
    for document in _DOCUMENT.finditer(text):
        done = document.start()
        for token in _TOKEN.finditer(text, *document.span()):
            if token["label"]:
                continue
            start, end = token.span(0 if token["text"] is None else "text")
            if token[0].startswith(":") or text[done - 1 : done] == ":":
                yield done, start, " "  # between a key and its number or boolean
            else:
                yield done, start, "\n" if done else ""
            for first, last, meaning in _UNESCAPE.edits(text[start:end]):
                yield start + first, start + last, meaning
            done = end
        yield done, document.end(), "\n" if document.end() < len(text) else ""


def _layers(text: str, rewrite: Rewrite) -> list[Reading]:
    """The text, and each layer of JSON inside JSON that the rewrite uncovers."""
    layers = [Reading(text)]
    while len(layers) <= _MOST_LAYERS and (inner := layers[-1].then(rewrite)) is not layers[-1]:
        layers.append(inner)
    return layers


@remembered(1024)
def shown(reply: str) -> Reading:
    """The reply with its JSON replaced by the values in it. Other text stays as it is."""
    return _layers(reply, Rewrite(_values))[-1] if '"' in reply else Reading(reply)


def unescaped(reply: str) -> Reading:
    """The reply with the escapes in its JSON decoded. Its form stays, for rules on form."""
    return Reading(reply) if shown(reply).text == reply else _layers(reply, _UNESCAPE)[-1]


def readings(reply: str) -> list[Reading]:
    """Each different way to read the reply: as typed, with its escapes decoded, and as shown."""
    if "\\" not in reply and '"' not in reply:
        return [Reading(reply)]
    found: dict[str, Reading] = {}
    for reading in (*_layers(reply, _UNESCAPE), shown(reply)):
        found.setdefault(reading.text, reading)
    return list(found.values())


def with_inner_json(value: object) -> object:
    """Parse each text in parsed JSON that is itself a JSON object or list."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            value = json.loads(value)
    if isinstance(value, dict):
        return {key: with_inner_json(each) for key, each in value.items()}
    return list(map(with_inner_json, value)) if isinstance(value, list) else value


def nested_values(value: object) -> Iterator[tuple[str, object]]:
    """Each value at any depth of parsed JSON, containers included, after the key that holds it."""
    waiting: list[tuple[str, object]] = [("", value)]
    while waiting:
        key, value = waiting.pop()
        yield key, value
        if isinstance(value, dict):
            waiting += reversed(value.items())
        elif isinstance(value, list):
            waiting += [(key, item) for item in reversed(value)]
