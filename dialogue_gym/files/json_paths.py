"""JMESPath expressions, by which a user's file points into JSON."""

from typing import Annotated, Any

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator


def _compiles(path: str) -> str:
    try:
        jmespath.compile(path)
    except (JMESPathError, RecursionError):
        raise ValueError(
            f"{path!r:.200} is no JMESPath expression, such as `output[0].text`. A key with other"
            ' characters than letters, digits and _ goes in double quotes: data."chat-id"'
        ) from None
    return path


JsonPath = Annotated[str, AfterValidator(_compiles)]


def find(path: str, value: Any) -> Any:
    """None where it matches nothing, or applies a function to a field that is missing."""
    try:
        return jmespath.search(path, value)
    except JMESPathError:
        return None
