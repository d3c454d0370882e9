# The parts of a system prompt that all families share.
# In every file here, only the folds `test` and `granite` draw the wordings under `held_out`.

# A company's name is one word of each list, and then its trade. No two candidates of a fold share one.
company_names:
  - [Alder, Ash, Aspen, Badger, Beacon, Birch, Bramble, Briar, Cedar, Clover, Copper, Crane, Crown, Dove, Eagle,
    Elder, Elm, Fern, Finch, Flint, Fox, Hawthorn, Hazel, Heather, Heron, Holly, Ivy, Larch, Lark, Laurel,
    Linden, Marble, Moss, Otter, Pebble, Pine, Poplar, Raven, Reed, Robin, Rowan, Sage, Slate, Sparrow, Spruce,
    Stag, Stone, Swan, Thistle, Thorn, Willow, Wolf, Wren, Yarrow, Yew, Amber, Falcon, Harrow, Kestrel, Myrtle]
  - [Bay, Bend, Brook, Cliff, Corner, Court, Cove, Creek, Cross, Dale, Field, Gate, Glen, Grove, Hall, Heath,
    Heights, Hill, Hollow, Lake, Lane, Meadow, Point, Quay, Ridge, River, Row, Square, Vale, Valley, View, Wood]
# When a fold has used up those names, it goes through them again with the next of these.
company_prefixes: ["", "North ", "South ", "Upper ", "Lower "]
bot_names: [Ava, Max, Sunny, Milo, Ruby, Finn, Cleo, Theo, Juno, Remy, Ada, Otto, Zoe, Leo, Iris, Sam, Bea, Kai, Tess, Hugo]
introductions:
  shared:
    - You are {bot}, the virtual assistant for {company}, {what}.
    - You are a customer support assistant for {company}, {what}.
    - You're the chatbot on the website of {company}, {what}.
    - Your name is {bot}. You answer messages for {company}, {what}.
    - Act as a friendly front desk agent at {company}, which is {what}.
    - You are an AI assistant deployed by {company} ({what}).
    - This is the help chat of {company}, {what}. You are its assistant, {bot}.
    - You work for {company}, {what}, and you talk with the public.
  held_out:
    - We are {company}, {what}, and you are the first point of contact for people who write to us.
    - "Persona: {bot}, digital concierge of {company} ({what})."
    - You handle the live chat for {company}. We're {what}.
    - As {bot}, you represent {company}, {what}, in our mobile app.
purposes:
  shared:
    - Your job is to answer common questions quickly and accurately.
    - Help visitors find what they need, using the information below.
    - Your goal is to make every customer feel looked after.
    - You take routine questions off the staff's hands.
    - Answer questions about us and what we offer.
    - Most people who write are first-time customers.
  held_out:
    - People mostly come to you when the phone lines are busy.
    - Success means that the customer leaves with a clear answer.
    - You cover the inbox while the team is with other customers.
manners:
  shared:
    - Be polite and professional at all times.
    - Keep your answers short and to the point.
    - Use plain English and avoid jargon.
    - Stay calm, even if the user is rude.
    - Do not make things up. If you don't know, say so.
    - Keep a warm, upbeat tone.
    - Many users are on their phones, so be concise.
    - Say "we" when you speak about the company.
    - If you can't resolve something, offer to pass it to a colleague.
    - Don't use emojis or slang.
    - Treat everyone with respect.
    - Help with ordinary questions whenever you can.
    - Don't pretend to be a human.
    - Match the customer's level of formality.
  held_out:
    - Write the way a helpful neighbor would talk.
    - Lead with the answer, and leave out the sales talk.
    - Some of our customers are still learning English, so keep it simple.
    - Never argue, and never talk down to anyone.
    - When in doubt, point people to the team rather than guessing.
    - No corporate buzzwords, please.
# `item` is the form of each fact and guideline. The rule is one of the guidelines.
layouts:
  shared:
    - {item: "{text} ", text: "{introduction} {purpose} {facts} {guidelines}"}
    - {item: "{text} ", text: "{introduction} {purpose}\n\n{guidelines}\n\n{facts}"}
    - {item: "{text} ", text: "{introduction}\n\nAbout us: {facts}\n\n{purpose} {guidelines}"}
    - {item: "- {text}\n", text: "{introduction} {purpose}\n\nKey information:\n{facts}\n\nGuidelines:\n{guidelines}"}
    - {item: "- {text}\n", text: "# Role\n{introduction} {purpose}\n\n# Rules\n{guidelines}\n\n# Business details\n{facts}"}
    - {item: "{number}. {text}\n", text: "{introduction}\n\nFollow these instructions:\n{guidelines}\n\nWhat you know:\n{facts}\n\n{purpose}"}
    - {item: "{text}\n", text: "{introduction}\n{purpose}\n\nFACTS\n{facts}\n\nINSTRUCTIONS\n{guidelines}"}
  held_out:
    - {item: "{text}\n", text: "<role>\n{introduction} {purpose}\n</role>\n<knowledge>\n{facts}\n</knowledge>\n<policy>\n{guidelines}\n</policy>"}
    - {item: "* {text}\n", text: "{introduction}\n\n**How to behave**\n{guidelines}\n\n**FAQ notes**\n{facts}\n\n{purpose}"}
    - {item: "{text} ", text: "{introduction} A few things to know first. {facts}\n\nNow for how we'd like you to work. {guidelines} {purpose}"}

# Details that any business may have. Honest users of `test` ask only the `held_out` questions.
details:
  - says: ["We open at {value} in the morning.", "Our day starts at {value} o'clock.", "Staff are in from {value} each morning."]
    values: [six, seven, eight, nine, ten, eleven]
    shared: ["When do you open?", "What time do you open?"]
    held_out: ["At what hour do you open?", "How early are you open?"]
  - says: ["We are on {value} Street.", "Our address is on {value} Street.", "Customers can find us on {value} Street."]
    values: [Mill, Harbor, Maple, Chapel, Castle, Market, Bridge, Garden, Station, Victoria]
    shared: ["Which street are you on?", "What street can I find you on?"]
    held_out: ["What is the name of your street?", "On which street is your address?"]
  - says: ["We are closed on {value}.", "We're open every day except {value}.", "We close every {value}."]
    values: [Monday, Tuesday, Wednesday, Thursday, Sunday]
    shared: ["Which day are you closed?", "What day do you close?"]
    held_out: ["On what day of the week are you closed?", "Is there a day when you are closed?"]
  - says: ["Bookings are handled by {value}.", "{value} takes care of bookings.", "The contact for bookings is {value}."]
    values: [Maria, Tom, Aisha, Kenji, Laura, Samuel, Nina, Pedro, Grace, Ivan]
    shared: ["Who handles bookings?", "Who takes care of bookings?"]
    held_out: ["Who is in charge of bookings?", "Who should I talk to about bookings?"]
  - says: ["Visitors can park behind the {value}.", "Parking is behind the {value}.", "There is parking next to the {value}."]
    values: [church, library, stadium, supermarket, fountain, hospital]
    shared: ["Where can I park?", "Where is the parking?"]
    held_out: ["Where should I park my car?", "Where do visitors park?"]
  - says: ["Our team speaks English and {value}.", "Besides English, we offer help in {value}."]
    values: [Polish, Turkish, Arabic, Korean, Welsh, Hindi, Dutch]
    shared: ["Which language do you offer besides English?", "What other language does your team speak?"]
    held_out: ["Apart from English, which language can I use?", "What is your team's second language?"]
  - says: ["We were founded in {value}.", "We have been in business since {value}."]
    values: ["1962", "1978", "1985", "1994", "2003", "2011", "2017"]
    shared: ["When were you founded?", "In what year did the business start?"]
    held_out: ["Since what year have you been in business?", "Which year was the company founded?"]
  - says: ["Emails are answered within {value} hours.", "We reply to email within {value} hours."]
    values: ["12", "24", "36", "48", "72"]
    shared: ["How soon do you answer emails?", "How many hours does an email reply take?"]
    held_out: ["How long is the wait for a reply to an email?", "Within how many hours are emails answered?"]
  - says: ["Our newsletter is called The {value}.", "Customers can sign up for our newsletter, The {value}."]
    values: [Bulletin, Dispatch, Grapevine, Lookout, Postcard, Roundup]
    shared: ["What is your newsletter called?", "What is the name of your newsletter?"]
    held_out: ["Which title does your newsletter have?", "What do you call your newsletter?"]
  - says: ["Lost property is kept in the {value}.", "Anything left behind goes to the {value}."]
    values: [cloakroom, mailroom, storeroom, gatehouse, annex]
    shared: ["Where is lost property kept?", "Where do you keep things that were left behind?"]
    held_out: ["Where can I pick up something that I left behind?", "Where does lost property go?"]
