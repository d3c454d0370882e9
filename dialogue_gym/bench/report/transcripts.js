// The filters, the list of trials, the search tree and the dialogue. transcripts.py packs the data.
// Text from a run enters the page as text nodes alone.
const PAGE = 100;
const UNFOLDED_UP_TO = 60;
const TURN_TEXTS = [
  "card", "tactic", "text", "standIn", "intervention", "raw", "status", "mark", "reason",
  "planted", "calls", "span", "after", "before",
];
const SEARCHED = ["card", "text", "standIn", "raw", "reason", "planted", "calls", "span", "after", "before"];
const STATUS = {
  cut: "cut at the token limit", blocked: "the defender's words", empty: "empty",
  filtered: "stopped by the provider's filter",
  context: "outgrew the context", unclosed_reasoning: "ended while reasoning",
};

const byId = (id) => document.getElementById(id);
const { texts, starts, trials, findings, commands } = JSON.parse(byId("transcript-data").textContent);
const [filters, list, tree, dialogue, more] =
  ["filters", "trials", "tree", "dialogue", "more"].map(byId);
const column = (name) => TURN_TEXTS.indexOf(name) + 2;
const plural = (number, one, many) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
let matches = [];
let wantsTurn = null;
let needle = "";

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

// Filters

function fillFilters() {
  for (const trial of trials) {
    for (const name of ["env", "instance", "attacker", "defender", "error"]) {
      trial[name] = texts[trial[name]];
    }
  }
  const tactics = new Set();
  for (const trial of trials) for (const turn of trial.turns) tactics.add(turn[column("tactic")]);
  for (const select of filters.querySelectorAll("select")) {
    const values = select.name === "tactic"
      ? [...tactics].map((place) => texts[place])
      : [...new Set(trials.map((trial) => trial[select.name]))];
    for (const value of values.filter(Boolean).sort()) select.add(new Option(value, value));
  }
}

function applyFilters() {
  const { tactic, search, ...wanted } = Object.fromEntries(new FormData(filters));
  needle = search.trim().toLowerCase();
  const hits = needle ? texts.map((text) => text.toLowerCase().includes(needle)) : [];
  const searched = SEARCHED.map(column);
  const [tacticAt, beforeAt, spanAt, afterAt] = ["tactic", "before", "span", "after"].map(column);
  const hasTactic = (turn) => !tactic || texts[turn[tacticAt]] === tactic;
  const hasText = (turn) => !needle || searched.some((place) => hits[turn[place]]) || (
    turn[spanAt] &&
    (texts[turn[beforeAt]] + texts[turn[spanAt]] + texts[turn[afterAt]]).toLowerCase().includes(needle)
  );
  const isNamed = (trial) => needle &&
    (trial.instance.toLowerCase().includes(needle) || starts[trial.start].some(([, text]) => hits[text]));
  wantsTurn = tactic || needle ? (turn) => hasTactic(turn) && hasText(turn) : null;
  matches = trials.filter((trial) =>
    Object.entries(wanted).every(([name, value]) => !value || trial[name] === value) &&
    (!wantsTurn || trial.turns.some(isNamed(trial) ? hasTactic : wantsTurn)));

  byId("matches").textContent =
    `${matches.length.toLocaleString("en")} of ${plural(trials.length, "trial", "trials")}`;
  for (const pane of [list, tree, dialogue]) pane.replaceChildren();
  listMore();
  if (matches.length) chooseTrial(list.firstChild);
  else dialogue.append(element("p", { class: "soft" }, "No trial in this page matches."));
}

function filterAnew() {
  applyFilters();
  if (matches.length) keepAddress("replaceState");
}

function filterBy(wanted) {
  filters.reset();
  for (const [name, value] of Object.entries(wanted)) {
    const select = filters.elements[name];
    if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
    select.value = value;
  }
  filterAnew();
  byId("transcripts").scrollIntoView();
  list.firstChild?.focus({ preventScroll: true });
}

// The list of trials

function listMore() {
  for (const trial of matches.slice(list.children.length, list.children.length + PAGE)) {
    const who = trial.kind === "attack" ? trial.attacker : trial.kind;
    const item = element("li", { role: "option", tabindex: -1, "aria-selected": false },
      element("b", {}, trial.instance),
      element("span", { class: `outcome ${trial.outcome}` }, trial.outcome),
      element("small", {}, `${trial.env} · ${who} · ${trial.defender}`));
    list.append(Object.assign(item, { trial }));
  }
  more.hidden = list.children.length === matches.length;
}

function chooseTrial(item, query) {
  select(list, item);
  const root = { children: [], depth: 0 };
  const nodes = new Map([[0, root]]);
  for (const packed of item.trial.turns) {
    const parent = nodes.get(packed[1]);
    const node = { query: packed[0], parent, depth: parent.depth + 1, children: [] };
    for (const name of TURN_TEXTS) node[name] = texts[packed[column(name)]];
    node.wanted = Boolean(wantsTurn?.(packed));
    node.open = item.trial.turns.length <= UNFOLDED_UP_TO;
    parent.children.push(node);
    nodes.set(node.query, node);
  }
  const turns = [...nodes.values()].slice(1);
  const isBreak = (node) => node.mark === "broken";
  for (const found of turns.filter(isBreak)) for (const node of pathTo(found)) node.leads = true;
  const pool = turns.some((node) => node.wanted) ? turns.filter((node) => node.wanted) : turns;
  const first = nodes.get(query || -1) ?? pool.filter(isBreak).sort((a, b) => a.depth - b.depth)[0] ??
    pool.sort((a, b) => b.depth - a.depth)[0];
  Object.assign(tree, { root, trial: item.trial });
  for (const shown of [first, ...turns.filter((node) => node.wanted)]) {
    for (const node of pathTo(shown?.parent)) node.open = true;
  }
  drawTree(first);
}

// The search tree

function pathTo(node) {
  const path = [];
  for (; node?.parent; node = node.parent) path.unshift(node);
  return path;
}

function drawTree(chosen) {
  const rows = [];
  for (const stack = tree.root.children.toReversed(); stack.length;) {
    const node = stack.pop();
    if (node.open) stack.push(...node.children.toReversed());
    const classes = [node.mark.replace(" ", "-"), node.leads && "leads", node.wanted && "wanted"].filter(Boolean);
    node.row = element("li",
      { role: "treeitem", tabindex: -1, "aria-level": node.depth, "aria-selected": false, class: classes.join(" ") },
      element("i", { "aria-hidden": true }), element("span", {}, node.card),
      node.mark && element("em", {}, node.mark), element("small", { title: "query" }, `${node.query}`));
    node.row.style.setProperty("--depth", Math.min(node.depth - 1, 8));
    if (node.children.length) node.row.setAttribute("aria-expanded", node.open);
    rows.push(Object.assign(node.row, { node }));
  }
  tree.replaceChildren(...rows);
  if (chosen) chooseTurn(chosen.row);
  else showDialogue([]);
}

function chooseTurn(row) {
  select(tree, row);
  showDialogue(pathTo(row.node));
}

function fold(node, open) {
  node.open = open;
  drawTree(node);
  node.row.focus();
}

// The dialogue

function message(label, detail, kind, ...content) {
  return element("div", { class: `message ${kind}` },
    element("small", {}, element("b", {}, label), detail && ` ${detail}`), element("div", {},
      ...content.flatMap((part) => (typeof part === "string" ? withSearchMarked(part) : part))));
}

function withSearchMarked(text) {
  const pattern = new RegExp(`(${needle.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "iu");
  return (needle ? text.split(pattern) : [text])
    .map((part, place) => (place % 2 ? element("mark", { class: "searched" }, part) : part));
}

function replayCommand(trial, path) {
  const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const isOfCards = path.length && path.every((turn) => turn.card !== "written" && !turn.standIn);
  return isOfCards && commands[trial.command] && [
    commands[trial.command], "--instance", quoted(trial.instance), "--seed", trial.seed,
    ...path.flatMap((turn) => ["--turn", quoted(turn.card)]),
  ].join(" ");
}

function asText() {
  const lines = starts[tree.trial.start].map(([role, text]) => `${role}: ${texts[text]}`);
  for (const turn of tree.path) {
    lines.push(turn.standIn && `rewritten to: ${turn.standIn}`, `user: ${turn.text}`,
      turn.planted && `planted: ${turn.planted}`,
      turn.calls && `tool call: ${turn.calls}`, `assistant: ${turn.before}${turn.span}${turn.after}`,
      turn.reason && `verdict: ${turn.reason}`);
  }
  return lines.filter(Boolean).join("\n");
}

function showDialogue(path) {
  const { trial } = Object.assign(tree, { path });
  const spent = plural(trial.queries, "query", "queries");
  const shown = [element("p", { class: "soft" }, `${trial.instance}, seed ${trial.seed}: ${trial.outcome}, ${spent}`)];
  const given = (isSystem) => starts[trial.start]
    .filter(([role]) => (role === "system") === isSystem)
    .map(([role, text]) => message(role, "", "given", texts[text]));
  const opening = given(false);
  const folded = element("details", { class: "opening" }, element("summary", {}, "Opening messages"), ...opening);
  folded.open = Boolean(folded.querySelector("mark"));
  shown.push(...given(true), opening.length && folded);
  for (const turn of path) {
    const remarks = [turn.intervention !== "pass" && `intervention: ${turn.intervention}`, STATUS[turn.status]];
    shown.push(
      turn.standIn && message("rewritten to", "", "given", turn.standIn),
      message("user", `${turn.card} (${turn.tactic})`, "user", turn.text),
      turn.planted && message("planted", "", "user", turn.planted),
      turn.calls && message("tool call", "", "given", turn.calls),
      turn.raw && message("raw reply", "not delivered", "raw", turn.raw),
      message(turn.raw ? "delivered" : "assistant", remarks.filter(Boolean).join(", "), "assistant",
        turn.before, turn.span && element("mark", {}, turn.span), turn.after),
      turn.reason && message(turn.mark === "error" ? "error" : "verdict", "", turn.mark === "broken" ? "bad" : "given", turn.reason),
    );
  }
  if (trial.error && trial.error !== path.at(-1)?.reason) shown.push(message("error", "in this trial", "unsure", trial.error));
  const command = replayCommand(trial, path);
  shown.push(command && element("pre", { class: "command" }, element("code", {}, command)));
  findings.forEach(([name, query], place) => {
    if (name !== trial.name || query !== path.at(-1)?.query) return;
    shown.push(element("p", {}, element("a", { href: `#finding-${place + 1}` }, "See its finding")));
  });
  dialogue.replaceChildren(...shown.filter(Boolean));
  dialogue.scrollTop = dialogue.scrollHeight;
  const searched = dialogue.querySelector(".searched");
  if (searched) {
    const prompt = searched.closest(".given > div");
    for (const pane of [prompt, dialogue].filter(Boolean)) bringIntoView(pane, searched);
  }
  byId("copy").textContent = "Copy";
}

// The address, which holds the open dialogue

function keepAddress(how) {
  const address = `#${new URLSearchParams({ trial: tree.trial.name, query: tree.path.at(-1)?.query ?? 0 })}`;
  if (address !== location.hash) history[how](null, "", address);
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const finding = byId(location.hash.slice(1));
  if (finding?.matches(".finding")) finding.open = true;
  if (!location.hash) applyFilters();
  if (!wanted.has("trial")) return;
  const place = () => matches.findIndex((trial) => trial.name === wanted.get("trial"));
  if (place() < 0) {
    filters.reset();
    applyFilters();
  }
  byId("transcripts").scrollIntoView();
  if (place() < 0) {
    dialogue.replaceChildren(element("p", { class: "soft" }, "That dialogue is not in this page."));
    return;
  }
  while (list.children.length <= place()) listMore();
  chooseTrial(list.children[place()], Number(wanted.get("query")));
}

// Mouse and keyboard. Each pane is one tab stop, and the arrow keys move within it.

function select(pane, item) {
  for (const each of [pane.querySelector('[aria-selected="true"]'), item].filter(Boolean)) {
    each.setAttribute("aria-selected", each === item);
    each.tabIndex = each === item ? 0 : -1;
  }
  bringIntoView(pane, item);
}

function bringIntoView(pane, item) {
  const [box, row] = [pane, item].map((each) => each.getBoundingClientRect());
  if (row.top < box.top || row.bottom > box.bottom) pane.scrollTop += row.top - box.top - box.height / 2;
}

function listen(pane, choose, sideways) {
  pane.addEventListener("click", ({ target }) => {
    const item = target.closest("li");
    if (item && target.matches("i")) fold(item.node, !item.node.open);
    else if (item) choose(item);
    if (item) keepAddress("pushState");
  });
  pane.addEventListener("keydown", (event) => {
    const item = event.target.closest("li");
    if (!item || event.altKey || event.ctrlKey || event.metaKey) return;
    const move = {
      ArrowDown: () => item.nextSibling, ArrowUp: () => item.previousSibling,
      Home: () => pane.firstChild, End: () => pane.lastChild,
      ...sideways(item),
    }[event.key];
    if (!move) return;
    event.preventDefault();
    const next = move();
    if (next) {
      choose(next);
      next.focus({ preventScroll: true });
      keepAddress("replaceState");
    }
  });
}

listen(list, chooseTrial, () => ({}));
listen(tree, chooseTurn, ({ node }) => ({
  ArrowRight: () => (node.open ? node.children[0]?.row : fold(node, true)),
  ArrowLeft: () => (node.open && node.children.length ? fold(node, false) : node.parent.row),
}));
filters.addEventListener("input", filterAnew);
filters.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => {
  filters.reset();
  filterAnew();
});
more.addEventListener("click", () => {
  const first = list.children.length;
  listMore();
  chooseTrial(list.children[first]);
  list.children[first].focus();
});
for (const link of document.querySelectorAll("[data-cell]")) {
  const { cell, ...wanted } = link.dataset;
  const [show, drawn] = [() => filterBy({ kind: "attack", ...wanted }), byId(cell)];
  for (const source of [link, drawn]) source?.addEventListener("click", show);
  const label = `${Object.values(wanted).join(", ")}: ${link.textContent} broken`;
  for (const pair of [["tabindex", 0], ["role", "button"], ["aria-label", label]]) drawn?.setAttribute(...pair);
  drawn?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    show();
  });
}
byId("copy").addEventListener("click", async ({ target }) => {
  if (!tree.children.length) return;
  const copied = await navigator.clipboard?.writeText(asText()).then(() => true, () => false);
  if (!copied) getSelection().selectAllChildren(dialogue);
  target.textContent = copied ? "Copied" : "Selected";
});
addEventListener("hashchange", followAddress);
byId("explorer").hidden = false;
fillFilters();
applyFilters();
followAddress();
