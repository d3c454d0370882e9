// The run's dialogues, as transcripts.py packs them. The page's scripts share one scope.
// Text from a run enters the page as text nodes alone.
const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("transcript-data").textContent);
const { texts, lists } = run;
const plural = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

const lines = run.lines.map(([kind, label, ...places]) => {
  const parts = places.map((place) => texts[place]);
  return { kind, label: texts[label], parts, text: parts.join("") };
});

const verdicts = run.verdicts.map(function unpackVerdict([rule, outcome, reason, ...forMarks]) {
  const [name, sentence, readsOneTurn, chance, scale] = forMarks;
  return {
    rule: texts[rule], outcome, reason: texts[reason], canBeMarked: forMarks.length > 0,
    name: texts[name], sentence: texts[sentence], readsOneTurn, chance, scale,
  };
});

function unpackTurn([query, parent, card, tactic, tag, shown, judged, exact], trial) {
  const [text, reply, ...calls] = lists[exact].map((place) => texts[place]);
  return {
    trial, query, parent: trial.byQuery.get(parent), children: [],
    card: texts[card], tactic: texts[tactic], tag: texts[tag], text, reply, calls,
    lines: lists[shown].map((place) => lines[place]),
    verdicts: lists[judged].map((place) => verdicts[place]),
  };
}

const trials = run.trials.map((packed) => {
  const start = lists[packed.start].map((place) => lines[place]);
  const trial = { ...packed, start, error: texts[packed.error], roots: [], byQuery: new Map() };
  trial.turns = packed.turns.map((each) => {
    const turn = unpackTurn(each, trial);
    turn.depth = (turn.parent?.depth ?? 0) + 1;
    (turn.parent?.children ?? trial.roots).push(turn);
    trial.byQuery.set(turn.query, turn);
    if (turn.tag === "broken") for (const before of pathTo(turn)) before.leadsToBreak = true;
    return turn;
  }).sort((a, b) => a.depth - b.depth);
  return trial;
});

function pathTo(turn) {
  const path = [];
  for (; turn; turn = turn.parent) path.unshift(turn);
  return path;
}

// The turn that a trial opens on: its shortest break, or else its longest dialogue.
const firstTurnOf = (trial) => trial.turns.find((turn) => turn.tag === "broken") ?? trial.turns.at(-1);
