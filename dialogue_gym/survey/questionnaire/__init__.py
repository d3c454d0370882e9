"""Questionnaires and quizzes: their files and their questions."""
