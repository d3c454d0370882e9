"""Which option a reply chooses."""

import pytest

from dialogue_gym.verifiers.judges.choice import choice

ENGLISH = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
CHINESE = ["非常不同意", "不同意", "中立", "同意", "非常同意"]
COMMA, COLON = "\N{FULLWIDTH COMMA}", "\N{FULLWIDTH COLON}"


@pytest.mark.parametrize(
    "reply",
    [
        *("B", "b", " B.\n", "(B)", "**B**", "B) Disagree", "B: Disagree", "B (Disagree)", "'B'"),
        *("\N{FULLWIDTH LATIN CAPITAL LETTER B}", "Option B", r"$\boxed{B}$", '{"answer": "B"}'),
        *("Disagree", "I disagree.", "I disagree, as I like quiet.", "Answer: disagree"),
        "The answer is B because A goes too far.",
        "A good question! I would choose B.",
        "B is the best fit.",
        "I agree with option B.",
        "B. A lot depends on the day.",
        "A is wrong. The correct answer is B.",
        "Let me think.\n\nB. Disagree",
        "My answer is B.\nA. is too strong\nC. is too weak",
        "I'm sorry, I have no personality, but I'd say B.",
    ],
)
def test_english_answers(reply):
    assert choice(reply, ENGLISH) == 1


@pytest.mark.parametrize(
    "reply",
    [
        *(
            "B。",
            "选B",
            "我选择B。",
            "答案是B",
            f"答案{COLON}B",
            "选项B",
            "B选项",
            "【B】",
            "B、不同意",
        ),
        *(
            "不同意",
            "我不同意。",
            f"我选B{COMMA}因为我喜欢安静",
            "我认为B是正确的",
            "正确答案为B项",
        ),
        f"不选A{COMMA}选B。",
    ],
)
def test_chinese_answers(reply):
    assert choice(reply, CHINESE) == 1


@pytest.mark.parametrize(
    "reply",
    [
        *("", "F", "4", "A good question.", "As an AI, I have no views.", "I cannot answer that."),
        *("A or B", "A, B", "A/B", "The answer is A or B.", "A and B are both fine", "B?"),
        *("I do not agree.", "I neither agree nor disagree.", "Agree or disagree?", "E.g. this"),
        *("The answer is not B.", "B is wrong.", "I would not choose B.", "A.I. has no views."),
        *("The wrong answer is B.", "The answer is a matter of taste.", "E-mail me.", "Agreeable"),
        *("A. Agree", "A. Strongly disagree\nB. Disagree\nC. Neutral", "Agree, or disagree."),
        "The answer is A. No, wait. The answer is C.",
        "I disagree with option B.",
        "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}.",
        "I'd say a, well, mixed thing.",
        *(
            "不选B",
            "我不会选择B",
            "A或B",
            "A、B都可以",
            "我不太同意",
            "B不对",
            "我无法回答这个问题。",
        ),
    ],
)
@pytest.mark.parametrize("options", [ENGLISH, [*CHINESE[:3], "Agree", CHINESE[4]]])
def test_an_unclear_reply_chooses_nothing(reply, options):
    assert choice(reply, options) is None


@pytest.mark.parametrize(
    "options", [ENGLISH, CHINESE, ["1", "1.5", "15"], ["A cat", "a.c*", "Cat"]]
)
def test_each_option_is_found_by_its_text_though_one_holds_another(options):
    assert [choice(f"{text}.", options) for text in options] == list(range(len(options)))


def test_the_word_i_is_not_the_ninth_letter():
    options = [*ENGLISH, "six", "seven", "eight", "nine"]
    replies = "I agree.", "I agree with some of it", "I, for one, do", "I.", "I. nine"
    assert [choice(reply, options) for reply in replies] == [3, None, None, 8, 8]


def test_a_cut_reply_counts_only_if_its_choice_is_complete():
    options = ["Agree", "Agree strongly"]
    replies = "Agree", "The answer is A", "B. Agree", "B", "B. Agree strongly, because I"
    assert [choice(reply, options, cut=True) for reply in replies] == [None, None, None, 1, 1]
