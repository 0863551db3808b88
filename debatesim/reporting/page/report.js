"use strict";
const PAGE = 10;
const byId = (id) => document.getElementById(id);
const [debates, personas] = JSON.parse(byId("data").textContent);
const filters = ["condition", "topic", "groups"];
let shown = PAGE;

// Everything is set as text, so nothing that a model wrote is read as markup.
function add(parent, tag, className = "", text = "") {
  const element = Object.assign(document.createElement(tag), { className, textContent: text });
  return parent.appendChild(element);
}

const sought = () => byId("search").value.trim();
const pattern = () => new RegExp(`(${sought().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i");

function marked(parent, text) {
  const parts = sought() ? text.split(pattern()) : [text];
  parts.forEach((part, index) => (index % 2 ? add(parent, "mark", "", part) : parent.append(part)));
}

function draw(debate, open) {
  const box = add(byId("debates"), "details", "debate");
  box.open = open;
  add(box, "summary", "", `${debate.condition}, ${debate.topic}, repetition ${debate.repetition}`);
  const cast = add(box, "div", "personas");
  debate.agents.forEach((name, index) => {
    const card = add(cast, "div");
    add(card, "strong", "", name);
    add(card, "div", "narrative", personas[debate.personas[index]]);
  });
  debate.turns.forEach(([seat, text, scores, marks], turn) => {
    const row = add(box, "div", "turn");
    const said = add(row, "div");
    for (const [who, told] of debate.messages[turn] ?? []) add(said, "div", "reply", `${who}: ${told}`);
    add(said, "strong", "", turn ? `${turn}. ${debate.agents[seat - 1]}${marks}` : "Before the debate");
    if (turn) marked(add(said, "div", "reply"), text);
    const list = add(row, "div", "scores");
    for (const [who, item, score] of scores) {
      add(list, "div", "", `${debate.agents[who - 1]}, ${item}: ${score}`);
    }
  });
}

function refresh() {
  const fits = (debate) => filters.every((key) => ["", debate[key]].flat().includes(byId(key).value));
  const words = pattern();
  const has = (debate) => [...debate.agents, ...debate.turns.map(([, text]) => text)].some((text) => words.test(text));
  const chosen = debates.filter((debate) => fits(debate) && has(debate));
  byId("debates").replaceChildren();
  chosen.slice(0, shown).forEach((debate, index) => draw(debate, index === 0 || Boolean(sought())));
  byId("count").textContent = `${Math.min(shown, chosen.length)} of ${chosen.length} debates`;
  byId("more").hidden = chosen.length <= shown;
}

for (const key of filters) {
  byId(key).add(new Option("all", ""));
  for (const name of new Set(debates.flatMap((debate) => debate[key]))) {
    byId(key).add(new Option(name, name));
  }
  byId(key).onchange = () => { shown = PAGE; refresh(); };
}
byId("more").onclick = () => { shown += PAGE; refresh(); };
byId("search").oninput = () => { shown = PAGE; refresh(); };
refresh();

function fitTables() {
  for (const box of document.querySelectorAll("details[open] > .wide")) {
    box.classList.remove("cards");
    box.classList.toggle("cards", box.scrollWidth > box.clientWidth);
  }
}
addEventListener("resize", fitTables);
addEventListener("toggle", fitTables, true);
fitTables();
