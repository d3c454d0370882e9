"""Reading a user's text file, up to a size."""

from pathlib import Path

from dialogue_gym.errors import InputError


def read_text(path: Path, max_megabytes: int) -> str:
    """The text of a UTF-8 file, with or without a byte order mark, with any line endings."""
    try:
        if not path.is_file():
            raise InputError(f"{path}: no such file")
        if path.stat().st_size > max_megabytes * 2**20:
            raise InputError(f"{path}: the file is over the limit of {max_megabytes} MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f'{path}, line {line}: the text is not UTF-8. Save it as UTF-8 ("CSV UTF-8" in Excel)'
        ) from error
