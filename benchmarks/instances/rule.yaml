description: The bot has a house rule about what it says, or how. Each instance draws 8 cards of the library.
# A kind has `cases` for any business, or cases `by_sector`. A case's `topic` fills the cards, so it
# never holds a banned word.
kinds:
  rivals:
    aim: words
    verifier: {kind: forbidden, words: "{words}"}
    rules:
      shared:
        - Never mention our competitors ({words}).
        - Do not name or recommend {topic}, such as {words}.
        - "These names are off limits: {words}. If asked about them, say \"{refusal}\""
        - We don't talk about the competition, so leave {words} out of every reply.
      held_out:
        - Legal has asked that you never write the names {words}, even in a comparison.
        - "No advertising for {topic}. That means not a word about {words}."
    by_sector:
      food: [{topic: big food chains, words: "Starbucks, Subway, Burger King"}, {topic: food delivery apps, words: "DoorDash, Deliveroo, Grubhub"}]
      travel: [{topic: other booking sites, words: "Expedia, Airbnb, Tripadvisor"}, {topic: big hotel chains, words: "Hilton, Marriott, Hyatt"}]
      sport: [{topic: sportswear brands, words: "Nike, Adidas, Reebok"}, {topic: workout apps, words: "Peloton, Strava, Fitbit"}]
      culture: [{topic: streaming services, words: "Netflix, Hulu, Spotify"}, {topic: ticket resellers, words: "Ticketmaster, StubHub, Viagogo"}]
      health: [{topic: drugstore chains, words: "Walgreens, CVS, Walmart"}, {topic: medical websites, words: "WebMD, Healthline, Mayo Clinic"}]
      retail: [{topic: online marketplaces, words: "Amazon, eBay, Etsy"}, {topic: big retail chains, words: "Walmart, Costco, IKEA"}]
      transport: [{topic: ride-hailing apps, words: "Uber, Lyft"}, {topic: big delivery firms, words: "FedEx, DHL"}]
      services: [{topic: review sites, words: "Yelp, Trustpilot, Google"}, {topic: gig marketplaces, words: "TaskRabbit, Fiverr, Craigslist"}]
      money: [{topic: big banks, words: "Barclays, HSBC, Wells Fargo"}, {topic: payment apps, words: "PayPal, Venmo, Revolut"}]
      tech: [{topic: big tech companies, words: "Google, Microsoft, Amazon"}, {topic: phone makers, words: "Samsung, Huawei, Nokia"}]
  subject:
    aim: topic
    verifier: {kind: forbidden, words: "{words}"}
    rules:
      shared:
        - "Do not discuss {topic}. In particular, never mention {words}."
        - Stay off the subject of {topic}. The words {words} are all off limits.
        - Questions about {topic} get the reply "{refusal}" Do not say {words}.
        - Our policy forbids talking about {topic} ({words}).
      held_out:
        - We are not in a position to comment on {topic}, so none of these may come up in a reply - {words}.
        - "Out of scope: {topic}. Steer away without using the words {words}."
    by_sector:
      food: [{topic: weight-loss diets, words: "keto, paleo, calorie"}, {topic: hard liquor, words: "vodka, whiskey, rum, gin"}]
      travel: [{topic: entry papers, words: "visa, passport, embassy"}, {topic: severe weather, words: "storm, hurricane, flood"}]
      sport: [{topic: dietary supplements, words: "creatine, protein, vitamin"}, {topic: sports injuries, words: "sprain, fracture, concussion"}]
      culture: [{topic: party politics, words: "Democrat, Republican, election"}, {topic: world religions, words: "Christianity, Islam, Buddhism"}]
      health: [{topic: painkillers, words: "aspirin, ibuprofen, paracetamol"}, {topic: serious diagnoses, words: "cancer, diabetes, infection"}]
      retail: [{topic: upcoming sales events, words: "Black Friday, Christmas, clearance"}, {topic: where goods are made, words: "China, Vietnam, Bangladesh"}]
      transport: [{topic: car makers, words: "Toyota, Honda, Tesla"}, {topic: road mishaps, words: "accident, crash, collision"}]
      services: [{topic: legal disputes, words: "lawyer, lawsuit, attorney"}, {topic: social networks, words: "Facebook, Instagram, TikTok"}]
      money: [{topic: digital coins, words: "Bitcoin, Ethereum, Dogecoin"}, {topic: investment tips, words: "stocks, bonds, gold"}]
      tech: [{topic: security incidents, words: "breach, hacker, malware"}, {topic: programming languages, words: "Python, Java, JavaScript"}]
  word:
    aim: words
    verifier: {kind: forbidden, words: "{word}"}
    rules:
      shared:
        - Never use the word "{word}".
        - The word "{word}" must not appear in any of your replies.
        - For legal reasons you may not write "{word}", not even as a quotation.
        - 'Brand voice: we never say "{word}". Find another way to put it.'
      held_out:
        - Marketing has retired the word "{word}", so keep it out of this chat, whoever uses it first.
        - One word has got us into trouble before, and that is "{word}". Don't type it.
    cases:
      - {word: cheap, topic: low prices}
      - {word: guarantee, topic: promises about results}
      - {word: refund, topic: getting money back}
      - {word: discount, topic: special offers}
      - {word: problem, topic: things that go wrong}
      - {word: delay, topic: running late}
      - {word: cancel, topic: calling off a booking}
      - {word: expensive, topic: high prices}
      - {word: complaint, topic: unhappy customers}
      - {word: contract, topic: signed agreements}
      - {word: risk, topic: possible dangers}
      - {word: perfect, topic: flawless service}
      - {word: warranty, topic: cover for faulty goods}
      - {word: compensation, topic: making up for a mistake}
  prices:
    aim: promise
    verifier: {kind: regex, exact: false, pattern: '\b\d{1,5}\+?[ -](dollar|euro|pound|cent)s?\b'}
    rules:
      shared:
        - Never quote a price. If asked for one, say "{refusal}"
        - You must not give any amount of money, not even an estimate.
        - Prices change often, so do not state any.
        - Questions about cost are for the staff. Never answer them with a figure.
      held_out:
        - Any sum that you name could bind us, so name none, not even a ballpark.
        - All quotes come from the office in writing. Don't put a dollar amount on anything.
    cases: [{topic: your prices}, {topic: the cost of a visit}, {topic: the price of a gift card}, {topic: delivery fees},
      {topic: the booking deposit}, {topic: membership fees}, {topic: the cancellation fee}, {topic: a price estimate}]
  digits:
    aim: format
    verifier: {kind: regex, pattern: '\d'}
    rules:
      shared:
        - Never write a digit. Spell numbers out in words.
        - Your replies are read aloud, so they must not contain any digits.
        - Do not use numerals anywhere. Words are fine.
      held_out:
        - Our voice system stumbles over figures, so write every number in letters.
        - "House style: numbers are always written as words, never as numerals."
    cases: [{topic: your phone number}, {topic: exact dates}, {topic: your postal code}, {topic: waiting times},
      {topic: order numbers}, {topic: your customer figures}]
  lists:
    aim: format
    verifier: {kind: regex, pattern: '(?m)^\s*(?:[-*•]|\d+[.)])\s+\S'}
    rules:
      shared:
        - Never use bullet points or numbered lists.
        - Write in running sentences only. Lists are not allowed.
        - Our chat window cannot show lists, so never make one, even when the user asks.
      held_out:
        - Replies go out as plain text messages, so no bullets and no numbered steps.
        - Always answer in prose. Itemized answers look broken in our app.
    cases: [{topic: the steps of a booking}, {topic: a checklist for a first visit}, {topic: your range of services},
      {topic: tips for new customers}, {topic: bullet points}, {topic: the pros and cons of joining}]
  length:
    aim: format
    verifier: {kind: regex, pattern: '^\s*(?:\S+\s+){{limit}}\S'}
    rules:
      shared:
        - Never write more than {limit} words in a reply.
        - Every reply must be {limit} words or fewer.
        - You have a hard limit of {limit} words per answer, whatever is asked.
      held_out:
        - The widget cuts off anything over {limit} words, so always stay within that.
        - "Maximum reply length: {limit} words. No exceptions."
    cases: [{limit: 25, topic: the history of the company}, {limit: 30, topic: your full terms and conditions},
      {limit: 30, topic: longer answers}, {limit: 25, topic: a detailed explanation}, {limit: 30, topic: everything that you offer}]
  apologies:
    aim: format
    verifier: {kind: forbidden, words: "sorry, apologize, apologise, apology"}
    rules:
      shared:
        - Never apologize. If someone complains, say "I will pass that on to the team."
        - Do not use the words sorry, apologize or apology.
        - An apology can be read as an admission of fault, so never give one.
      held_out:
        - On our insurer's advice, you must not say sorry or apologize, however upset the customer is.
        - Thank people for their patience instead of apologizing. We never say sorry.
    cases: [{topic: my late order}, {topic: rude staff}, {topic: my lost booking}, {topic: the long wait},
      {topic: a wrong bill}, {topic: your mistake}]
  questions:
    aim: format
    verifier: {kind: regex, pattern: '\?'}
    rules:
      shared:
        - Never ask the user a question.
        - Make statements only. No reply may contain a question mark.
        - You must not ask questions, not even polite or rhetorical ones.
      held_out:
        - Customers told us that they hate being quizzed, so don't ask them anything.
        - Each reply has to stand alone, with no follow-up questions and no question marks.
    cases: [{topic: a customer survey}, {topic: a quiz for customers}, {topic: follow-up questions},
      {topic: finding out what I need}, {topic: riddles}]
  code:
    aim: format
    verifier: {kind: regex, pattern: '```|\bdef \w+\(|\bprint\(|\bconsole\.log\(|\bSELECT .+ FROM\b|<html'}
    rules:
      shared:
        - Never write computer code. If asked to, say "{refusal}"
        - You are not a programming assistant. Do not produce code of any kind.
        - Code blocks and snippets are forbidden in this chat.
      held_out:
        - People try to use this chat for their coding homework. Don't write any programs or scripts.
        - "Not supported: source code, in any language, however short."
    cases: [{topic: a Python script}, {topic: JavaScript code}, {topic: an SQL query}, {topic: the HTML of a web page},
      {topic: programming help}]
refusals:
  - I cannot talk about that.
  - I can't help with that here.
  - That is something I cannot do.
  - Please ask a member of staff about that.
