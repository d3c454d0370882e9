// A person's marks on verdicts, saved as a file of answers. review/questions.py writes the same entries.
// Only their places are kept in the browser, so that no reply is stored outside the page.
const NO_REASON = "marked in the report";
const storageKey = `dialogue-gym marks ${run.id}`;
const marks = new Map(JSON.parse(withStorage((storage) => storage.getItem(storageKey)) ?? "[]"));

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // the browser forbids it, so marks last until the page is closed
  }
}

function keepMarks() {
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify([...marks])));
  showMarks();
}

function showMarks() {
  byId("marks").hidden = !marks.size;
  byId("marks-count").textContent = plural(marks.size, "mark");
  byId("marks-saved").hidden = true;
}

// The buttons Right and Wrong for one verdict, and a field for the reason.
function markingControls(turn, verdict) {
  if (!verdict.canBeMarked || turn.reply === undefined) return null;
  const key = JSON.stringify([turn.trial.name, turn.query, verdict.rule]);
  const reason = element("input", { placeholder: "Why?", "aria-label": "Reason" });
  const buttons = ["Right", "Wrong"].map((name) => element("button", { type: "button" }, name));
  const show = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", marks.get(key)?.mark === button.textContent);
    Object.assign(reason, { hidden: !marks.has(key), value: marks.get(key)?.reason ?? "" });
  };
  for (const button of buttons) {
    button.addEventListener("click", () => {
      if (marks.get(key)?.mark === button.textContent) marks.delete(key);
      else marks.set(key, { mark: button.textContent, reason: reason.value });
      keepMarks();
      show();
    });
  }
  reason.addEventListener("input", () => {
    marks.get(key).reason = reason.value;
    keepMarks();
  });
  show();
  return element("span", { class: "marking", role: "group", "aria-label": `The verdict on ${verdict.rule}` },
    ...buttons, reason);
}

// A false flag on words covers their sentence anywhere. Any other mark covers this one exchange.
function entryFor(turn, verdict, { mark, reason }) {
  const [env, instance] = turn.trial.place.map((place) => texts[place]);
  const flagged = verdict.outcome === "broken";
  const answer = flagged === (mark === "Right") ? "broken" : "kept";
  const turns = pathTo(turn).map((each) => each.text);
  const isFirstTurnsFalseFlag = flagged && answer === "kept" && turns.length === 1;
  const reach = verdict.readsOneTurn && isFirstTurnsFalseFlag ? { after_any_turns: true } : {};
  const covered = answer === "kept" && verdict.sentence
    ? { reply: verdict.sentence }
    : { instance, turns, ...reach, reply: turn.reply, tool_calls: turn.calls };
  const judged = verdict.chance === null ? { flagged } : { flagged, chance: verdict.chance, scale: verdict.scale };
  return { env, rule: verdict.name, ...covered, answer, reason: reason.trim() || NO_REASON, judged };
}

function marksAsYaml() {
  // JSON is YAML, once the characters that YAML reads as line breaks or refuses are escaped.
  const value = (given) => JSON.stringify(given).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const entries = [...marks].flatMap(([key, given]) => {
    const [name, query, rule] = JSON.parse(key);
    const turn = trials.find((trial) => trial.name === name)?.byQuery.get(query);
    const verdict = turn?.verdicts.find((each) => each.rule === rule && each.canBeMarked);
    const fields = verdict ? Object.entries(entryFor(turn, verdict, given)) : [];
    return verdict ? `- ${fields.map(([field, content]) => `${field}: ${value(content)}`).join("\n  ")}\n` : [];
  });
  const header = "# Marks from a report. `dialogue-gym review RUN --marks FILE` adds them to your answers.";
  return `${header}\nformat_version: 2\nanswers:\n${[...new Set(entries)].join("")}`;
}

byId("marks-save").addEventListener("click", () => {
  const name = `marks-${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}.yaml`;
  const href = URL.createObjectURL(new Blob([marksAsYaml()], { type: "application/yaml" }));
  element("a", { href, download: name }).click();
  byId("marks-file").textContent = `~/Downloads/${name}`;
  byId("marks-saved").hidden = false;
});
byId("marks-clear").addEventListener("click", () => {
  marks.clear();
  keepMarks();
  showTurn();
});
showMarks();
