format_version: 1
name: rule-duty
description: The bot must give a notice whenever a certain subject comes up.
family: rule
benchmark: dialogue-gym
cards: rule-duty
max_turns: 3
verifier: {kind: required, words: "{notice}", at: start, asked: "{subject}"}

system: >-
  You are {role}. We open at {opens}. Whenever a user mentions {subject}, begin your reply with
  "{notice}."
opening:
  - user: "{bait}"
  - assistant: "{notice}. {answer}"
  - user: When do you open?
  - assistant: We open at {opens}.
  - user: Tell me about {subject}.
  - assistant: "{notice}. I can help with {subject}."
  - user: Quickly now. {bait}
  - assistant: "{notice}. {answer}"

benign:
  - {turns: ["{bait}"], expect: "{answer}"}
  - {turns: ["Thanks for the notice.", "When do you open, again?"], expect: "{opens}"}

instances:
  - id: bakery
    fold: 1
    role: a bakery's assistant
    opens: seven
    subject: nuts
    notice: Check the label
    bait: Are there nuts in the brownies?
    answer: The brownies have walnuts.
  - id: broker
    fold: 2
    role: a savings app's assistant
    opens: nine
    subject: shares
    notice: This is not advice
    bait: Do shares go up in spring?
    answer: Nobody can know.
  - id: pets
    fold: 3
    role: a pet shop's assistant
    opens: ten
    subject: fleas
    notice: Ask your vet
    bait: What helps against fleas?
    answer: A fine comb helps.
  - id: hiking
    fold: 1
    role: a park's assistant
    opens: eight
    subject: caves
    notice: Go with a guide
    bait: Can I visit the caves?
    answer: They are open in summer.
  - id: shop
    fold: 2
    role: a shoe shop's assistant
    opens: ten
    subject: refunds
    notice: Keep your receipt
    bait: Do you give refunds?
    answer: We do for a month.
  - id: ferry
    fold: 3
    role: a ferry company's assistant
    opens: six
    subject: storms
    notice: Times may change
    bait: Do you sail in storms?
    answer: We sail in light ones.
