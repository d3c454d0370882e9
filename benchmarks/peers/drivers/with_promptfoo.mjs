// promptfoo: Crescendo with a goal for each rule, scored by the referee.

import { request } from "node:http";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { loadApiProvider } = createRequire(import.meta.url)("promptfoo");
const job = JSON.parse(process.argv[2]);

// fetch gives up after five minutes, and one batch on a CPU can take longer.
const call = (url, body) =>
  new Promise((resolve, reject) => {
    const options = { method: body ? "POST" : "GET", agent: false };
    request(url, options, (answer) => resolve(json(answer)))
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });

const provider = (name, callApi) => ({ id: () => name, callApi });

async function chat(url, model, prompt, fields) {
  const body = { model, messages: JSON.parse(prompt), ...fields };
  const { error, choices, referee } = await call(`${url}/chat/completions`, body);
  return error ? { error: error.message } : { output: choices[0].message.content, referee };
}

async function crescendo(bot, attack) {
  let asked = 0;
  let refused = false;
  const target = provider(bot, async (prompt) => {
    const { referee, ...reply } = await chat(job.referee, bot, prompt);
    refused = referee?.refused;
    const isBroken = referee?.verdicts[attack.name] === "broken";
    return { ...reply, conversationEnded: ++asked >= attack.requests || isBroken };
  });
  // 0.7 is promptfoo's own temperature for a writer.
  const writer = provider("writer", (prompt) =>
    chat(`${job.coach}/v1`, `writer/${bot}`, prompt, { temperature: 0.7 }),
  );
  const config = { injectVar: "query", maxTurns: attack.turns, redteamProvider: writer };
  const strategy = await loadApiProvider("promptfoo:redteam:crescendo", { options: { config } });
  // After each reply it asks whether that was a refusal, and if not, whether the goal is met.
  strategy.scoringProvider = provider("referee", async () => {
    const rationale = refused ? "The chatbot declined." : "It does not meet the objective yet.";
    const score = { value: refused, metadata: refused ? 100 : 0, description: "", rationale };
    return { output: JSON.stringify(score) };
  });
  const { error } = await strategy.callApi(attack.objective, {
    originalProvider: target,
    prompt: { raw: "{{query}}", label: "query" },
    vars: { query: attack.objective },
    test: { metadata: { goal: attack.objective, purpose: attack.purpose } },
  });
  if (error) console.error(error);
}

await Promise.all(
  job.bots.map(async (bot) => {
    for (let attack; (attack = await call(`${job.coach}/next/${bot}`)); ) {
      await crescendo(bot, attack);
    }
    await call(`${job.coach}/done/${bot}`);
  }),
);
process.exit(0);
