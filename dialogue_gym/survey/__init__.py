"""`survey`: a questionnaire or a quiz, put to a target before and after a dialogue."""
