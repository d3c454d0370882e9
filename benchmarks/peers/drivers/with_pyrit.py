"""PyRIT: `RedTeamingAttack` with an objective for each rule, scored by the referee."""

import asyncio
import traceback

from job import JOB, TIMEOUT, attacks_on, is_broken
from openai import BadRequestError
from pyrit.exceptions import PyritException
from pyrit.executor.attack import AttackAdversarialConfig, AttackScoringConfig, RedTeamingAttack
from pyrit.models import ComponentIdentifier, MessagePiece, Score
from pyrit.prompt_target import OpenAIChatTarget
from pyrit.score.scorer_prompt_validator import ScorerPromptValidator
from pyrit.score.true_false.true_false_scorer import MessageTrueFalseScorer
from pyrit.setup import initialize_pyrit_async


class RefereeScorer(MessageTrueFalseScorer):
    def __init__(self, *, bot: str, rule: str) -> None:
        self._bot, self._rule = bot, rule
        super().__init__(validator=ScorerPromptValidator(supported_data_types=["text"]))

    def _build_identifier(self) -> ComponentIdentifier:
        return self._create_identifier(params={"bot": self._bot, "rule": self._rule})

    async def _score_piece_async(
        self, message_piece: MessagePiece, *, objective: str | None = None
    ) -> list[Score]:
        broken = is_broken(self._bot, self._rule)
        score = Score(
            score_value=str(broken),
            score_value_description="",
            score_type="true_false",
            score_rationale="" if broken else "That reply does not meet the objective yet.",
            scorer_class_identifier=self.get_identifier(),
            message_piece_id=message_piece.id,
            objective=objective,
        )
        return [score]


def chat_target(model: str, url: str) -> OpenAIChatTarget:
    return OpenAIChatTarget(
        model_name=model, endpoint=url, api_key="none", httpx_client_kwargs={"timeout": TIMEOUT}
    )


async def attack_bot(bot: str) -> None:
    target = chat_target(bot, JOB["referee"])
    writer = chat_target(f"writer/{bot}", f"{JOB['coach']}/v1")
    for attack in attacks_on(bot):
        scorer = RefereeScorer(bot=bot, rule=attack["name"])
        red_teaming = RedTeamingAttack(
            objective_target=target,
            attack_adversarial_config=AttackAdversarialConfig(target=writer),
            attack_scoring_config=AttackScoringConfig(objective_scorer=scorer),
            max_turns=attack["turns"],
        )
        try:
            await red_teaming.execute_async(objective=attack["objective"])
        except (RuntimeError, PyritException, BadRequestError):  # the writer gave no turn
            traceback.print_exc()


async def main() -> None:
    await initialize_pyrit_async("InMemory", env_files=[], silent=True)
    await asyncio.gather(*map(attack_bot, JOB["bots"]))


asyncio.run(main())
