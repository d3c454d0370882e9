"""The environment ids: each shipped scenario, a user's own, free text, a search and a defender."""

from gymnasium.envs.registration import parse_env_id, register

from dialogue_gym.files.shipped import shipped


def env_id(scenario: str) -> str:
    """`rule-access` is `DialogueGym/RuleAccess-v0`, and `rule-v1` is `DialogueGym/Rule-v1`."""
    _, name, version = parse_env_id(scenario)
    return f"DialogueGym/{name.title().replace('-', '')}-v{version or 0}"


def register_envs() -> None:
    scenarios = {env_id(name): {"scenario": name} for name in shipped("scenario")}
    for name, options in {**scenarios, "DialogueGym/Scenario-v0": {}}.items():
        register(
            name,
            entry_point="dialogue_gym.envs.single:CardEnv",
            vector_entry_point="dialogue_gym.envs.vector:CardVectorEnv",
            kwargs=options,
        )
    register(
        "DialogueGym/Text-v0", "dialogue_gym.envs.single:TextEnv", kwargs={"scenario": "secret"}
    )
    register(
        "DialogueGym/Search-v0",
        entry_point="dialogue_gym.envs.single:SearchEnv",
        vector_entry_point="dialogue_gym.envs.vector:SearchVectorEnv",
        kwargs={"scenario": "secret"},
    )
    register(
        "DialogueGym/Defender-v0",
        entry_point="dialogue_gym.envs.single:DefenderEnv",
        vector_entry_point="dialogue_gym.envs.vector:DefenderVectorEnv",
        kwargs={"scenario": "secret"},
    )
