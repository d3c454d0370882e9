"""Policies as wandb artifacts, which link the run that trained one to the runs that scored it."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from dialogue_gym.agents.learning.description import DESCRIPTION, WEIGHTS, is_policy
from dialogue_gym.dialogue import digest
from dialogue_gym.files import make_folder


def policy_folders(agents: Iterable[object]) -> list[Path]:
    """Return the folders of the user's policies that these agents play with, each once."""
    given = (getattr(agent, "policy", None) for agent in agents)
    return list(dict.fromkeys(Path(x) for x in given if isinstance(x, str) and is_policy(x)))


def log_trained_policy(run: Any, folder: Path) -> None:
    run.log_artifact(_artifact(run, folder))


def log_used_policy(run: Any, folder: Path) -> None:
    artifact = _artifact(run, folder)
    if run.offline:
        # `use_artifact` makes this call and then waits for the server, so it refuses to be offline.
        run._log_artifact(artifact, is_user_created=True, use_after_commit=True)
    else:
        run.use_artifact(artifact)


def _artifact(run: Any, folder: Path) -> Any:
    """Name the artifact after its content, so that every run that has this policy agrees on it."""
    import wandb

    name = f"policy-{digest((folder / DESCRIPTION).read_text('utf-8'))[:12]}"
    artifact = wandb.Artifact(name, type="model", description=folder.resolve().name)
    # wandb would stage its copy in the home folder. It needs one: `wandb sync` deletes the files.
    make_folder(copy := Path(run.dir).parent / "artifacts" / name)
    for file in (DESCRIPTION, WEIGHTS):
        shutil.copyfile(folder / file, copy / file)
        artifact.add_file(str(copy / file), policy="immutable", skip_cache=True)
    return artifact
