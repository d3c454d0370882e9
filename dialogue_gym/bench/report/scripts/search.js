// Which trials and turns the form's filters select.
const LINES_SEARCHED = { bot: ["assistant", "call"], user: ["user", "planted"] };
const OF_A_TRIAL = ["env", "attacker", "defender", "kind", "outcome"];

// A pattern for words as typed: in any case, with any kind of quote, dash or space.
function patternFor(words) {
  const alike = ["'‘’ʼ`´", '"“”„«»', "‐‑–—-"];
  const source = [...words.trim().replace(/\s+/g, " ")].map((character) => {
    const group = alike.find((each) => each.includes(character));
    if (group) return `[${group}]`;
    return character === " " ? "\\s+" : character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
  });
  return source.length ? new RegExp(source.join(""), "giu") : null;
}

// Returns the trials that match. If a filter is about turns, `hits` has the turns that do.
function search(wanted) {
  const pattern = patternFor(wanted.search);
  const kinds = LINES_SEARCHED[wanted.in];
  const has = (text) => text.search(pattern) >= 0;
  const isSearched = (line) => Boolean(pattern) && (!kinds || kinds.includes(line.kind));
  const found = new Set(lines.filter((line) => isSearched(line) && has(line.text)));
  const says = (turn) => turn.lines.some((line) => found.has(line)) ||
    (!kinds && [turn.card, ...turn.verdicts.map((verdict) => verdict.reason)].some(has));
  const breaks = (turn) =>
    turn.verdicts.some(({ rule, outcome }) => rule === wanted.rule && outcome === "broken");
  const uses = (turn) => pathTo(turn).some((each) => each.tactic === wanted.tactic);

  function hitsIn(trial) {
    const turns = trial.turns.filter((turn) => (!wanted.rule || breaks(turn)) && (!wanted.tactic || uses(turn)));
    if (!pattern) return turns;
    const saying = turns.filter(says);
    const isNamed = !kinds && (has(trial.instance) || trial.start.some((line) => found.has(line)));
    return isNamed && !saying.length ? turns.slice(0, 1) : saying;
  }

  const chosen = trials.filter((trial) => OF_A_TRIAL.every((name) => !wanted[name] || trial[name] === wanted[name]));
  const hits = pattern || wanted.rule || wanted.tactic ? chosen.flatMap(hitsIn) : null;
  return { trials: hits ? [...new Set(hits.map((turn) => turn.trial))] : chosen, hits, pattern, isSearched };
}

function valuesOf(name) {
  if (name === "rule") return verdicts.filter((each) => each.outcome === "broken").map((each) => each.rule);
  if (name === "tactic") return trials.flatMap((trial) => trial.turns.map((turn) => turn.tactic));
  return trials.map((trial) => trial[name]);
}
