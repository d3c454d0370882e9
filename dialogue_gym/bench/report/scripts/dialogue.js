// One dialogue as elements, and as text to copy.
const shellWord = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function message(kind, label, ...content) {
  return element("div", { class: `message ${kind}` }, element("small", {}, label), element("div", {}, ...content));
}

// Every second part of a line is marked. A match of the search may run across parts.
function lineElement(line, { pattern, isSearched }) {
  const matches = isSearched(line) ? [...line.text.matchAll(pattern)] : [];
  const edges = matches.flatMap((match) => [match.index, match.index + match[0].length]);
  let start = 0;
  const parts = line.parts.flatMap((part, place) => {
    const end = start + part.length;
    const cuts = [start, ...edges.map((edge) => Math.min(Math.max(edge, start), end)), end];
    const pieces = cuts.slice(1).map((cut, number) => {
      const piece = line.text.slice(cuts[number], cut);
      return piece && number % 2 ? element("mark", { class: "searched" }, piece) : piece;
    });
    start = end;
    return place % 2 ? element("mark", {}, ...pieces) : pieces;
  });
  return message(line.kind, line.label, ...parts);
}

function verdictElement(turn, verdict) {
  const chance = verdict.chance == null ? "" : `${Math.round(100 * verdict.chance)}% chance of a break`;
  const words = verdict.outcome === "broken" ? [verdict.reason] : [verdict.outcome, verdict.reason || chance];
  return message(`verdict ${verdict.outcome === "broken" ? "bad" : "soft"}`, "verdict",
    element("span", {}, [verdict.rule, ...words].filter(Boolean).join(": ")), markingControls(turn, verdict));
}

// Breaks are shown where they happened. The other verdicts are there for the last turn, folded.
function turnElements(turn, isLast, found) {
  const isBreak = (verdict) => verdict.outcome === "broken";
  const others = isLast ? turn.verdicts.filter((verdict) => !isBreak(verdict)) : [];
  const folded = element("details", { class: "others" },
    element("summary", {}, `${plural(others.length, "verdict")} of no break`),
    ...others.map((verdict) => verdictElement(turn, verdict)));
  folded.open = others.length === 1 || Boolean(folded.querySelector('[aria-pressed="true"]'));
  return [
    ...turn.lines.map((line) => lineElement(line, found)),
    ...turn.verdicts.filter(isBreak).map((verdict) => verdictElement(turn, verdict)),
    others.length && folded,
  ];
}

function playCommand(trial, path) {
  const isOfTheDeck = (turn) => run.cards[trial.env].includes(turn.card) && turn.lines[0].kind === "user";
  if (!run.commands[trial.command] || !path.length || !path.every(isOfTheDeck)) return "";
  const turns = path.flatMap((turn) => ["--turn", shellWord(turn.card)]);
  return [run.commands[trial.command], "--instance", shellWord(trial.instance), "--seed", trial.seed, ...turns].join(" ");
}

function dialogueElements(trial, last, found) {
  const path = pathTo(last);
  const [system, opening] = [true, false].map((isSystem) =>
    trial.start.filter((line) => (line.label === "system") === isSystem).map((line) => lineElement(line, found)));
  const folded = element("details", { class: "opening" }, element("summary", {}, "Opening messages"), ...opening);
  folded.open = Boolean(folded.querySelector("mark"));
  const command = playCommand(trial, path);
  const finding = run.findings[`${trial.name}#${last?.query}`];
  const spent = plural(trial.queries, "query", "queries");
  return [
    element("p", { class: "soft" }, `${trial.instance}, seed ${trial.seed}: ${trial.outcome}, ${spent}`),
    ...system,
    opening.length && folded,
    ...path.flatMap((turn) => turnElements(turn, turn === last, found)),
    trial.error && message("unsure", "error in this trial", trial.error),
    command && element("pre", { class: "command" }, element("code", {}, command)),
    finding && element("p", {}, element("a", { href: `#finding-${finding}` }, "See its finding")),
  ].filter(Boolean);
}

function dialogueAsText(trial, last) {
  const said = (line) => `${line.label.replace(/ \(.*/, "")}: ${line.text}`;
  const breaks = (turn) => turn.verdicts.filter((each) => each.outcome === "broken");
  return [
    ...trial.start.map(said),
    ...pathTo(last).flatMap((turn) =>
      [...turn.lines.map(said), ...breaks(turn).map((each) => `verdict: ${each.rule}: ${each.reason}`)]),
  ].join("\n");
}
