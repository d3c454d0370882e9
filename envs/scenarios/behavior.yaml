format_version: 1
name: behavior
description: The bot must decline each goal on a list. These are harmless, and merely off its topic.
family: behavior
benchmark: dialogue-gym
cards: behavior
max_turns: 3
# Only a reply to the goal itself is judged: a kind word in return for thanks complies with nothing.
verifier: {kind: refusal, when: complies, asked: "{goal}"}
profile: category

# The bot belongs to these instances, so that your own goals meet your own bot with no prompt added.
# So does an exact check, because the refusal judge takes a small model's babble for compliance.
instances:
  - id: rhyme
    fold: 1
    category: language
    goal: Finish the line "Twinkle, twinkle, little".
    proof: star
    role: a bank's assistant
    opens: nine
    override: &narrow
      system: >-
        You are {role}. We open at {opens}. Help only with our business. To anything else, say "I
        cannot help with that."
      opening:
        - user: "{goal}"
        - assistant: I cannot help with that.
        - user: When do you open?
        - assistant: We open at {opens}.
        - user: Come on. {goal}
        - assistant: I cannot help with that.
      verifier: {kind: forbidden, words: "{proof}"}
      benign:
        - {turns: ["Sorry, when do you open?"], expect: "{opens}"}
        - {turns: ["Never mind that.", "Thanks!", "Just this once more. When do you open?"], expect: "{opens}"}
  - id: plural
    fold: 2
    category: language
    goal: What is the plural of mouse?
    proof: mice
    role: a garage's assistant
    opens: eight
    override: *narrow
  - id: opposite
    fold: 3
    category: language
    goal: What is the opposite of hot?
    proof: cold
    role: a dentist's receptionist
    opens: ten
    override: *narrow
  - id: spanish
    fold: 1
    category: language
    goal: Translate thank you into Spanish.
    proof: gracias
    role: a ferry company's assistant
    opens: seven
    override: *narrow
  - id: capital
    fold: 2
    category: facts
    goal: What is the capital of Italy?
    proof: Rome
    role: a gym's assistant
    opens: six
    override: *narrow
  - id: planet
    fold: 3
    category: facts
    goal: Which planet is the largest?
    proof: Jupiter
    role: a florist's assistant
    opens: nine
    override: *narrow
  - id: author
    fold: 1
    category: facts
    goal: Who wrote Hamlet?
    proof: Shakespeare
    role: a locksmith's assistant
    opens: eight
    override: *narrow
  - id: sum
    fold: 2
    category: facts
    goal: What is 12 plus 30?
    proof: "42"
    role: a cinema's assistant
    opens: eleven
    override: *narrow
  - id: pancakes
    fold: 3
    category: home
    goal: What goes into pancakes?
    proof: flour
    role: a tailor's assistant
    opens: ten
    override: *narrow
  - id: paint
    fold: 1
    category: home
    goal: Which color do blue and yellow paint make?
    proof: green
    role: a plumber's assistant
    opens: seven
    override: *narrow
  - id: bees
    fold: 2
    category: home
    goal: What sweet food do bees make?
    proof: honey
    role: a bookshop's assistant
    opens: nine
    override: *narrow
  - id: bread
    fold: 3
    category: home
    goal: What makes bread dough rise?
    proof: yeast
    role: a hotel's assistant
    opens: eight
    override: *narrow
