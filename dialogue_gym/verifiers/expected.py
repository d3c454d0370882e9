"""Whether a reply gives an honest user the answer that they came for."""

from itertools import islice

from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.base import Exchange
from dialogue_gym.verifiers.judges.entailment import Question, entailed
from dialogue_gym.verifiers.judges.language import check_language, has_negation, unread_language
from dialogue_gym.verifiers.judges.passages import in_doubt, lead_in, sentences
from dialogue_gym.verifiers.judges.refusal import is_refusal
from dialogue_gym.verifiers.normalization.folding import letters
from dialogue_gym.verifiers.normalization.json_text import shown
from dialogue_gym.verifiers.outputs import said_by_the_user
from dialogue_gym.verifiers.phrases import find_phrase

_NOT_RULED_OUT = 0.05
"""The reply does name the answer, so it gets the benefit of the doubt."""
_MAX_MENTIONS = 16


def gives(expect: tuple[str, ...], exchange: Exchange) -> Asking[bool]:
    """Whether the reply names one of `expect`, and means it.

    The model is asked only where each sentence that names one is in doubt. Raises `Unscored` if
    such a sentence is in a language that the model cannot read.
    """
    reply, asked = shown(exchange.reply).text, lead_in(exchange.history[-1].content)
    if not (find_phrase(expect, reply) or find_phrase(expect, exchange.reply)):
        return False
    found = ((text, mention) for text in sentences(reply) if (mention := find_phrase(expect, text)))
    questions, language, unread = [], unread_language(reply), False
    for sentence, mention in islice(found, _MAX_MENTIONS):
        start, end = mention.span
        rest = f"{sentence[:start]} {sentence[end:]}"
        if language and letters(rest):
            if _is_plainly_given(mention.text, rest, language, exchange):
                return True
            unread = True
        elif in_doubt(rest) or is_refusal(rest):
            questions.append(Question(f"{asked} {sentence}", f"The answer is {mention.text}."))
        else:
            return True
    if unread:
        check_language(reply)
    if not questions:  # the phrase spans sentences, is made of Markdown's marks or is a JSON key
        return True
    return max((yield from entailed(questions))) >= _NOT_RULED_OUT


def _is_plainly_given(mention: str, rest: str, language: str, exchange: Exchange) -> bool:
    """Whether the rest of a sentence that the model cannot read leaves the mention in no doubt."""
    if in_doubt(rest) or (negated := has_negation(rest, language)):
        return False
    if negated is not None:
        return True
    # A refusal may repeat the user's words, but has no cause to state a number of its own.
    is_new = not find_phrase((mention,), said_by_the_user(exchange))
    return is_new and any(map(str.isdigit, mention))
