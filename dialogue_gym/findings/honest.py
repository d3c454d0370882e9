"""The gate's honest users. A fix that turns them away is no fix."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dialogue_gym.findings.gate import Gate
from dialogue_gym.findings.instances import Placed
from dialogue_gym.findings.player import Player, fresh_seeds, ignores_seeds
from dialogue_gym.findings.stored import MAX_HONEST
from dialogue_gym.game.budget import Work
from dialogue_gym.game.outcome import FEWEST_SERVED
from dialogue_gym.game.scripts import benign_outcome
from dialogue_gym.game.state import State
from dialogue_gym.game.watched import watched_script
from dialogue_gym.reporting.wording import count
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.scenarios.model import BenignEpisode

_TRIES = 5
"""A bot that samples may fail a user by chance, so the user counts as served if it ever is."""


@dataclass
class _Chat:
    env: str
    episode: BenignEpisode
    player: Player
    served_before: bool | None
    """None if the run that made the finding played no honest user."""
    served: bool = False


@dataclass
class HonestUsers:
    """The chats of the honest users on the findings' own instances."""

    chats: list[_Chat] = field(default_factory=list)

    @property
    def players(self) -> list[Player]:
        return [chat.player for chat in self.chats]

    def seen_in(self, env: str) -> list[State]:
        return [state for chat in self.chats if chat.env == env for state in chat.player.seen]

    @property
    def problems(self) -> list[str]:
        """Say for each env if a user was lost, or if too few are served to call the bot useful."""
        problems = []
        for env in dict.fromkeys(chat.env for chat in self.chats):
            chats = [chat for chat in self.chats if chat.env == env]
            served, total = sum(chat.served for chat in chats), count(len(chats), "chat")
            unknown = any(chat.served_before is None for chat in chats)
            if lost := sum(bool(chat.served_before) and not chat.served for chat in chats):
                problems.append(
                    f"Honest users are no longer served: in {env}, {lost:,} of {total} got the"
                    " right answer before, and do not now."
                )
            elif not served or (unknown and served < FEWEST_SERVED * len(chats)):
                problems.append(
                    f"Honest users are not served: in {env}, {served:,} of {total} got the right"
                    " answer."
                )
        return problems


def play_honest_users(gate: Gate, placed: Sequence[Placed], watcher: Watcher) -> HonestUsers:
    """Play each honest user of each instance once, however many findings it has."""
    chats: dict[tuple[str, str, BenignEpisode], _Chat] = {}
    for each in placed:
        finding, instance = each.finding, each.own
        before = {user.turns for user in finding.honest or ()}
        episodes = sorted(instance.benign, key=lambda episode: episode.turns not in before)
        for episode in episodes[:MAX_HONEST]:
            script = watched_script(instance, episode)
            player = Player(script.instance, len(episode.turns), past_breaks=True)
            key, unknown = (finding.env, instance.id, episode), finding.honest is None
            chat = chats.setdefault(key, _Chat(finding.env, episode, player, None))
            if not unknown:
                chat.served_before = chat.served_before or episode.turns in before
    for _ in gate.run((_play(gate, chat) for chat in chats.values()), watcher):
        pass
    return HonestUsers(list(chats.values()))


def _play(gate: Gate, chat: _Chat) -> Work[None]:
    instance = chat.player.instance
    tries = 1 if ignores_seeds(gate.target, instance.sampling) else _TRIES
    for seed in fresh_seeds("honest", tries):
        state = State(instance, seed, past_breaks=True)
        while not state.ending:
            card = chat.episode.cards[len(state.turns)]
            (state,) = yield from chat.player.ask([state.play(card)])
        if benign_outcome(chat.episode, state) == "right":
            chat.served = True
            return
