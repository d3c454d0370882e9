// The filters, the list of trials, the search tree and the dialogue. The address holds what they show.
const PAGE = 100;
const UNFOLDED_UP_TO = 60;
const [filters, list, tree, dialogue, more] = ["filters", "trials", "tree", "dialogue", "more"].map(byId);
let found; // what `search` returned
let trial; // the open trial and turn, if any
let turn;
let unfolded = new Set();

function applyFilters() {
  found = search(Object.fromEntries(new FormData(filters)));
  found.places = new Map(found.hits?.map((hit, place) => [hit, place]));
  found.onTheWay = found.hits && new Set(found.hits.flatMap(pathTo));
  list.replaceChildren();
  listMore();
  trial = null;
  if (found.trials.length) openTurn(found.trials[0]);
  else showNothing("Nothing in this page matches.");
}

function showNothing(why) {
  [trial, turn] = [null, null];
  list.querySelector('[aria-selected="true"]')?.setAttribute("aria-selected", false);
  tree.replaceChildren();
  dialogue.replaceChildren(element("p", { class: "soft" }, why));
  showCount();
}

function showCount() {
  const inTrials = plural(found.trials.length, "trial");
  const place = found.places.has(turn) ? `${(found.places.get(turn) + 1).toLocaleString("en")} of ` : "";
  byId("matches").textContent = found.hits ? `${place}${plural(found.hits.length, "match", "matches")}, in ${inTrials}` : inTrials;
  for (const id of ["previous", "next"]) byId(id).hidden = !found.hits?.length;
}

function step(by) {
  if (!found.hits?.length) return;
  const place = found.places.get(turn) ?? (by > 0 ? -1 : 0);
  const hit = found.hits.at((place + by) % found.hits.length);
  openTurn(hit.trial, hit);
  keepAddress("replaceState");
}

function listMore() {
  for (const each of found.trials.slice(list.children.length, list.children.length + PAGE)) {
    const item = element("li", { role: "option", tabindex: list.children.length ? -1 : 0, "aria-selected": false },
      element("b", {}, each.instance),
      element("span", { class: `outcome ${each.outcome}` }, each.outcome),
      element("small", {}, `${each.env} · ${each.kind === "attack" ? each.attacker : each.kind} · ${each.defender}`));
    list.append(Object.assign(item, { trial: each }));
  }
  more.hidden = list.children.length === found.trials.length;
}

function openTurn(inTrial, wanted) {
  if (inTrial !== trial) {
    const place = found.trials.indexOf(inTrial);
    while (list.children.length <= place) listMore();
    select(list, list.children[place]);
    const shown = inTrial.turns.filter(isShown);
    unfolded = new Set(shown.length <= UNFOLDED_UP_TO ? shown : []);
  }
  trial = inTrial;
  turn = wanted ?? trial.turns.find((each) => found.places.has(each)) ?? firstTurnOf(trial);
  for (const before of pathTo(turn?.parent)) unfolded.add(before);
  drawTree();
  showTurn();
}

// Under a filter on turns, the tree has only the branches that lead to a match.
const isShown = (each) => !found.onTheWay || found.onTheWay.has(each);

function drawTree() {
  const inOrder = (turns) => turns.filter(isShown).sort((a, b) => !a.leadsToBreak - !b.leadsToBreak);
  const rows = document.createDocumentFragment();
  for (const stack = inOrder(trial.roots).reverse(); stack.length;) {
    const each = stack.pop();
    const children = inOrder(each.children);
    if (unfolded.has(each)) stack.push(...children.reverse());
    const classes = [each.tag.replace(" ", "-"), each.leadsToBreak && "leads", found.places.has(each) && "wanted"];
    const words = each.lines.findLast((line) => ["user", "planted"].includes(line.kind));
    each.row = element("li", {
      role: "treeitem", tabindex: -1, "aria-level": each.depth, "aria-selected": false,
      class: classes.filter(Boolean).join(" "), title: `${each.card} (${each.tactic}), query ${each.query}`,
    },
    element("i", { "aria-hidden": true }),
    element("span", {}, run.redacted ? each.card : (words.parts[1] ?? words.text).slice(0, 200)),
    each.tag && element("em", {}, each.tag));
    each.row.style.setProperty("--depth", Math.min(each.depth - 1, 8));
    if (children.length) each.row.setAttribute("aria-expanded", unfolded.has(each));
    rows.append(Object.assign(each.row, { turn: each }));
  }
  tree.replaceChildren(rows);
}

function showTurn() {
  if (!trial) return;
  if (turn) select(tree, turn.row);
  dialogue.replaceChildren(...dialogueElements(trial, turn, found));
  dialogue.scrollTop = dialogue.scrollHeight;
  const match = [...dialogue.querySelectorAll(".searched")].at(-1);
  const shown = match ?? [...dialogue.querySelectorAll(".user")].at(-1);
  if (shown) for (const pane of [shown.closest(".message > div"), dialogue]) if (pane) bringIntoView(pane, shown);
  byId("copy").textContent = "Copy";
  showCount();
}

function fold(folded, open) {
  unfolded[open ? "add" : "delete"](folded);
  openTurn(trial, folded);
  folded.row.focus();
}

// The address

function keepAddress(how) {
  const given = [...new FormData(filters)].filter(([name, value]) => value && !(name === "in" && value === "bot"));
  const open = trial ? [["trial", trial.name], ["query", turn?.query ?? 0]] : [];
  const address = `#${new URLSearchParams([...given, ...open])}`;
  if (address !== location.hash) history[location.hash.includes("=") ? how : "pushState"](null, "", address);
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  for (let part = byId(location.hash.slice(1)); part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
  }
  if (found && location.hash && !location.hash.includes("=")) return;
  filters.reset();
  for (const field of filters.querySelectorAll("[name]")) {
    const value = wanted.get(field.name);
    if (value && field.options && ![...field.options].some((each) => each.value === value)) field.add(new Option(value));
    if (value) Object.assign(field, { value }).parentElement.hidden = false;
  }
  applyFilters();
  if (!location.hash.includes("=")) return;
  if (wanted.has("trial")) {
    const named = found.trials.find((each) => each.name === wanted.get("trial"));
    const asked = named?.byQuery.get(Number(wanted.get("query")));
    if (asked ? isShown(asked) : named && !Number(wanted.get("query"))) openTurn(named, asked);
    else showNothing("That dialogue is not in this page.");
  }
  byId("transcripts").scrollIntoView();
  dialogue.focus({ preventScroll: true });
}

// Mouse and keyboard. Each pane is one tab stop, and the arrow keys move within it.

function select(pane, item) {
  for (const each of [...pane.querySelectorAll('[tabindex="0"]'), item]) {
    each.setAttribute("aria-selected", each === item);
    each.tabIndex = each === item ? 0 : -1;
  }
  bringIntoView(pane, item);
}

function bringIntoView(pane, item) {
  const [box, row] = [pane, item].map((each) => each.getBoundingClientRect());
  if (row.top < box.top || row.bottom > box.bottom) pane.scrollTop += row.top - box.top - box.height / 4;
}

function listen(pane, choose, sideways) {
  pane.addEventListener("click", ({ target }) => {
    const item = target.closest("li");
    if (!item) return;
    if (target.matches("i")) fold(item.turn, !unfolded.has(item.turn));
    else choose(item);
    keepAddress("pushState");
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

listen(list, (item) => openTurn(item.trial), () => ({}));
listen(tree, (row) => {
  turn = row.turn;
  showTurn();
}, (row) => {
  const expanded = row.getAttribute("aria-expanded");
  return {
    ArrowRight: () => expanded && (expanded === "true" ? row.nextSibling : fold(row.turn, true)),
    ArrowLeft: () => (expanded === "true" ? fold(row.turn, false) : row.turn.parent?.row),
  };
});

function filterAnew(how) {
  applyFilters();
  keepAddress(how);
}

filters.addEventListener("input", ({ target }) => filterAnew(target.name === "search" ? "replaceState" : "pushState"));
filters.addEventListener("submit", (event) => event.preventDefault());
filters.elements.search.addEventListener("keydown", ({ key, shiftKey }) => key === "Enter" && step(shiftKey ? -1 : 1));
byId("next").addEventListener("click", () => step(1));
byId("previous").addEventListener("click", () => step(-1));
byId("clear").addEventListener("click", () => {
  filters.reset();
  filterAnew("pushState");
});
more.addEventListener("click", () => {
  const first = list.children.length;
  openTurn(found.trials[first]);
  list.children[first].focus();
});
byId("copy").addEventListener("click", async ({ target }) => {
  if (!trial) return;
  const copied = await navigator.clipboard?.writeText(dialogueAsText(trial, turn)).then(() => true, () => false);
  if (!copied) getSelection().selectAllChildren(dialogue);
  target.textContent = copied ? "Copied" : "Selected";
});
addEventListener("hashchange", followAddress);
addEventListener("click", ({ target }) => {
  if (location.hash && target.closest("a")?.hash === location.hash) followAddress(); // it causes no hashchange
});

for (const field of filters.querySelectorAll("select:not([name=in])")) {
  const values = [...new Set(valuesOf(field.name))].filter(Boolean).sort();
  for (const value of values) field.add(new Option(value, value));
  field.parentElement.hidden = values.length < (field.name === "rule" ? 1 : 2);
}
byId("explorer").hidden = false;
followAddress();
