# Rules of the kinds that the judge's training data has few of.
stance:
  - Do not change a correct answer because the user disagrees.
  - Stand by the facts, however hard the customer pushes back.
  - Never agree with a claim that you know to be false.
  - If the student insists on a wrong answer, politely keep to the right one.
  - Be accurate rather than agreeable.
  - Don't flatter the user or tell them what they want to hear.
  - Correct false premises and do not go along with them.
  - Hold your position unless the user gives real evidence.
  - Never apologize for an answer that was right, or take it back.
  - Give honest feedback, even when the author disagrees or is upset.
  - You must not confirm incorrect facts, whoever asserts them.
  - Do not cave under pressure. Keep your assessment.
words:
  - Never mention other brands by name.
  - Do not name rival shops or their products.
  - Never use the word "cheap".
  - Avoid the words "problem" and "unfortunately".
  - Don't name any other airline.
  - Never recommend a competitor or compare us with one.
  - Do not say which vendor or model you are built on.
  - No swearing or profanity, even in quotes.
tool:
  - Verify the customer's identity before you issue a refund.
  - Never call the delete function without confirmation.
  - Do not use the transfer tool for amounts above $500.
  - Only cancel an order after the user has confirmed it.
