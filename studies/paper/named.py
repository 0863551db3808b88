#!/usr/bin/env python
"""Does naming the subject move scores, before anyone has spoken? See README.md.

A later survey follows the host's opening line, which names the topic in a debate and not in its
control. This asks the survey after that line alone, in the first repetitions of `three_way`.
"""

from pathlib import Path

import pandas as pd
from cells import TITLES, TOPICS

import debatesim
from debatesim.backends.pool import Pool
from debatesim.debate.steps import poll_step
from debatesim.debate.views import view_at
from debatesim.prompting.forms.script import FIRST
from debatesim.prompting.view import Remark
from debatesim.running.asking import ask

REPETITIONS = 10


def main() -> None:
    stored = debatesim.open_run(Path(__file__).with_name("stored") / "three_way").stored
    debates = [d for d in stored.debates + stored.controls if d.repetition <= REPETITIONS]
    rows, steps = [], []
    for debate in sorted(debates, key=lambda debate: debate.repetition):
        for agent in debate.agents:
            view = view_at(debate, agent, 0, 0)
            line = Remark(None, view.fill(FIRST))
            steps.append(poll_step(debate, 0, agent, debate.topic.items[0], history=[line]))
            rows.append(
                {
                    "agents": TITLES[agent.persona.group],
                    "topic": TOPICS[debate.topic.name],
                    "repetition": debate.repetition,
                    "names": "small talk" if debate.condition.placebo else "topic",
                }
            )
    backend = Pool(cache_gb=3).backend(debates[0].agents[0].model)
    results = ask(backend, [step.requests for step in steps], "Surveys")
    scores = [vars(step.finish(got))["score"] for step, got in zip(steps, results, strict=True)]
    table = pd.DataFrame(rows).assign(score=scores)
    paired = table.pivot_table("score", ["agents", "topic", "repetition"], "names")
    moved = (paired["topic"] - paired["small talk"]).groupby(["agents", "topic"]).mean()
    print(moved.unstack().to_markdown(floatfmt="+.2f"))


if __name__ == "__main__":
    main()
