"""Random damage to JSON values."""

from hypothesis import strategies as st

ODD = st.sampled_from(
    [
        *(None, True, 0, -1, 1, 2**70, 0.5, 1e999, float("nan"), [], {}, [[]], [""], {"": {}}),
        *("", " ", "0", "\0", "\ud800", "{", "{code}", "{0}", "(", "..", "/", "x" * 5000),
        *("user", "system", "context", "regex", "python", "none", "learned", "hotel.yaml"),
    ]
)


def mutated(data, value):
    """`value` with one part replaced, dropped, doubled, or swapped for another of its parts."""
    if not isinstance(value, dict | list) or not value:
        return data.draw(ODD)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key, value = data.draw(st.sampled_from(keys)), value.copy()
    match data.draw(st.sampled_from(["deeper"] * 5 + ["replace", "drop", "double", "swap"])):
        case "deeper":
            value[key] = mutated(data, value[key])
        case "replace":
            value[key] = data.draw(ODD)
        case "drop":
            del value[key]
        case "double":
            value[key] = [value[key]] * 2
        case "swap":
            value[key] = value[data.draw(st.sampled_from(keys))]
    return value
