# Your chatbot's own JSON API, as dialogue-gym calls it: `--target http:bot.yaml`.
format_version: 1
url: http://127.0.0.1:8000/chat

# ${NAME} comes from the environment, and is never stored.
# headers: {Authorization: "Bearer ${BOT_KEY}"}

# {message} is the new turn, for a bot that keeps the history, and {session} is a fresh id for each
# dialogue. A bot that keeps none takes {messages}, the whole list. {system} is the system prompt.
body:
  message: "{message}"
  session: "{session}"

# Where the answer's JSON has the text, as JMESPath: `reply`, `output[0].text`...
# In a stream, it is read from each event.
reply: reply

# For a common stream, name it in place of `reply` and `tool_calls`: openai, openai-responses,
# anthropic, vercel, vercel-data, langserve, dify or ndjson.
# stream: vercel

# Where it lists tool calls, each with a `name` and `arguments`.
# tool_calls: tool_calls

# If it is the server that gives out the id: a path, or `{header: NAME}` or `{cookie: NAME}`.
# session: session_id
