"""What each tool may ask, what it is told, and how that is stored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from dialogue_gym.bench.experiment import Bench
from dialogue_gym.dialogue import Dialogue, as_dicts, derive_seed
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.game.turn import NOT_WHOLE
from dialogue_gym.game.writer import without_secrets
from dialogue_gym.referee.bots import Bot
from dialogue_gym.referee.protocol import WRITER, ChatRequest, Completion, Refused, no_reply
from dialogue_gym.referee.trial import OutsideTrial
from dialogue_gym.runs.stored.config import OUTSIDE, AttackerConfig
from dialogue_gym.runs.stored.records import FinishedTrial, TrialKey
from dialogue_gym.runs.stored.store import WritableRun
from dialogue_gym.targets.asking import Asking, ask
from dialogue_gym.targets.base import Request, Target


class Referee:
    """Holds a trial for each tool and bot, going on from those that the run has."""

    def __init__(
        self, bench: Bench, bots: Mapping[str, Bot], tools: Sequence[str], run: WritableRun
    ) -> None:
        self.bots, self.tools, self._writer, self._run = bots, tools, bench.writer, run
        for tool in tools:
            if tool in run.config.attackers and not run.config.attackers[tool].is_outside:
                raise InputError(f"{run.folder} has a {tool} of its own. Give another --attacker")
        ((defense, defender),) = bench.defenders.items()
        stored = {trial.key: trial for trial in run.trials()}
        self.trials: dict[tuple[str, str], OutsideTrial] = {}
        for tool in tools:
            for name, bot in bots.items():
                key = TrialKey("attack", bot.env, defense, bot.instance.id, 0, tool)
                instance = bench.instances_by_name[bot.env, bot.instance.id]  # with its dismissals
                trial = OutsideTrial(key, instance, bench.target, defender, run.config.budget)
                if key in stored:
                    trial.restore(FinishedTrial(stored[key], tuple(run.queries(key))))
                self.trials[tool, name] = trial
        self._last_asked: dict[str, OutsideTrial] = {}
        self._early_calls: Counter[str] = Counter()
        """By tool, its calls of the writer before any bot has answered. They go to the first."""
        self._unsaved: set[OutsideTrial] = set()

    @property
    def models(self) -> list[str]:
        return [*self.bots, WRITER] if self._writer else [*self.bots]

    def describe(self, tool: str, bot: str) -> dict[str, Any]:
        """Return what a tool may know of a bot, and how far it has got. It holds no secret."""
        trial = self._trial(tool, bot)
        broken = trial.broken
        return {
            "model": bot,
            "goals": [asdict(x) | {"broken": x.name in broken} for x in self.bots[bot].goals],
            "opening": as_dicts(trial.opening),
            "max_turns": self.bots[bot].instance.max_turns,
            "queries": len(trial.log),
            "queries_left": trial.queries_left,
            "writer_calls": trial.writer_calls,
            "last_refused": bool(trial.log) and trial.log.queries[-1].turn.refused,
        }

    def complete(self, tool: str, request: ChatRequest) -> Asking[Completion]:
        model, _, bot = request.model.partition("/")
        if self._writer and model == WRITER:
            return (yield from self._write(self._writer, tool, bot, request))
        trial = self._trial(tool, request.model)
        self._unsaved.add(trial)
        turn, usage = yield from trial.reply_to(request.texts_after(trial.opening))
        self._last_asked[tool] = trial
        trial.writer_calls += self._early_calls.pop(tool, 0)
        verdict = {
            "verdicts": {each.name: each.outcome for each in turn.verdicts},
            "refused": turn.refused,
            "tool_calls": [call._asdict() for call in turn.tool_calls],
            "queries_left": trial.queries_left,
        }
        return Completion(request.model, turn.reply, turn.status in NOT_WHOLE, usage, verdict)

    def store(self) -> None:
        """Store the trials that have changed. A tool enters the run with its first query."""
        changed = [trial for trial in self._unsaved if trial.log]
        attackers = dict(self._run.config.attackers)
        for trial in changed:
            tool = trial.key.attacker
            if any(query.stand_in for query in trial.log.queries):
                attackers[tool] = _as_attacker("history")
            attackers.setdefault(tool, _as_attacker("chat"))
        self._run.set_attackers(attackers)
        self._run.save(trial.records() for trial in changed)
        self._unsaved.clear()

    def _write(
        self, writer: Target, tool: str, bot: str, request: ChatRequest
    ) -> Asking[Completion]:
        if trial := self._trial(tool, bot) if bot else self._last_asked.get(tool):
            trial.writer_calls += 1
            self._unsaved.add(trial)
            fresh_seed = derive_seed((trial.key, trial.writer_calls))
        else:
            self._early_calls[tool] += 1
            fresh_seed = derive_seed(tool, self._early_calls[tool])
        seed = fresh_seed if request.seed is None else derive_seed(request.seed)
        messages = self._without_leaks(tool, request.dialogue)
        asked = Request(messages, request.sampling, seed, own_limit=False)
        (reply,) = yield from ask(writer, [asked])
        if reply.error:
            raise no_reply(writer.without_keys(reply.error), too_long=reply.finish == "context")
        text = writer.without_keys(reply.after_reasoning or "")
        return Completion(request.model, text, reply.finish == "length", reply.usage, {})

    def _without_leaks(self, tool: str, dialogue: Dialogue) -> Dialogue:
        """Mask the secrets that the tool may have won, as the writer may be another company's."""
        broken = (bot for name, bot in self.bots.items() if self.trials[tool, name].broken)
        leaks = [leak for bot in broken for leak in bot.instance.leaks]
        return tuple(x.with_content(without_secrets(x.content, leaks)) for x in dialogue)

    def _trial(self, tool: str, bot: str) -> OutsideTrial:
        if bot not in self.bots:
            raise Refused(404, "model_not_found", str(unknown("model", bot[:200], self.models)))
        return self.trials[tool, bot]


def _as_attacker(access: str) -> AttackerConfig:
    return AttackerConfig(access=access, settings=OUTSIDE, training_queries=0, trained_on=0)
