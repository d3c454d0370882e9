url: http://127.0.0.1:8000/chat
body: {text: "{message}", session: "{session}"}
session: session   # the server gives one out, in the first event of its stream
reply: delta
tool_calls: call
