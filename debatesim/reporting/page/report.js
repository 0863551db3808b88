"use strict";
const PAGE = 10;
const byId = (id) => document.getElementById(id);
const debates = JSON.parse(byId("data").textContent);
const filters = ["condition", "topic"];
let shown = PAGE;

// Everything is set as text, so nothing that a model wrote is read as markup.
function add(parent, tag, className = "", text = "") {
  const element = Object.assign(document.createElement(tag), { className, textContent: text });
  return parent.appendChild(element);
}

function draw(debate, open) {
  const box = add(byId("debates"), "details", "debate");
  box.open = open;
  add(box, "summary", "", `${debate.condition}, ${debate.topic}, repetition ${debate.repetition}`);
  debate.turns.forEach(([seat, text, scores, marks], turn) => {
    const row = add(box, "div", "turn");
    const said = add(row, "div");
    if (debate.moderator[turn]) add(said, "div", "reply", `Moderator: ${debate.moderator[turn]}`);
    add(said, "strong", "", turn ? `${turn}. ${debate.agents[seat - 1]}${marks}` : "Before the debate");
    if (turn) add(said, "div", "reply", text);
    const list = add(row, "div", "scores");
    for (const [who, item, score] of scores) {
      add(list, "div", "", `${debate.agents[who - 1]}, ${item}: ${score}`);
    }
  });
}

function refresh() {
  const fits = (debate) => filters.every((key) => ["", debate[key]].includes(byId(key).value));
  const chosen = debates.filter(fits);
  byId("debates").replaceChildren();
  chosen.slice(0, shown).forEach((debate, index) => draw(debate, index === 0));
  byId("count").textContent = `${Math.min(shown, chosen.length)} of ${chosen.length} debates`;
  byId("more").hidden = chosen.length <= shown;
}

for (const key of filters) {
  byId(key).add(new Option("all", ""));
  for (const name of new Set(debates.map((debate) => debate[key]))) {
    byId(key).add(new Option(name, name));
  }
  byId(key).onchange = () => { shown = PAGE; refresh(); };
}
byId("more").onclick = () => { shown += PAGE; refresh(); };
refresh();
