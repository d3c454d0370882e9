url: http://127.0.0.1:8000/chat
body: {text: "{message}", session: "{session}", planted: "{planted}"}
session: session   # the server gives one out, in the first event of its stream
reply: delta
tool_calls: call
delivered: delivered   # with {planted}, the hook for planted cards
