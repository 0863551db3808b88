"""The methods text on the surveys and their items."""

from debatesim.agents.belief.component import has_beliefs
from debatesim.design.experiment import Design
from debatesim.design.topics import Item
from debatesim.reporting.conditions import MEASURES, described
from debatesim.reporting.conditions.survey import asks_agents
from debatesim.reporting.wording import counted, listed
from debatesim.storage.stored_run import StoredRun
from debatesim.survey import name_for, reads_pairs
from debatesim.survey.numeric import Written

_MOST_ITEMS = 4  # that are quoted


def surveys(run: StoredRun) -> list[str]:
    items = []
    for condition in run.design.conditions.values():
        for topic in condition.topics:
            for item in topic.all_items:
                methods = [Written.name] if condition.people else []
                methods += [name_for(item, condition.survey)] if asks_agents(condition) else []
                for text in (_item(topic.subject, item, method) for method in methods):
                    items.append(f"Only at the end, o{text[1:]}" if item.when else text)
    items = list(dict.fromkeys(items))
    if not items:
        return ["Nobody was surveyed."]
    sentences = [f"Attitudes were surveyed in private{_answers_in_debates(run.design)}."]
    sentences += described(MEASURES, run)
    sentences += items[:_MOST_ITEMS]
    if len(items) > _MOST_ITEMS:
        sentences.append("The run's codebook has the wording of the other items.")
    if count := len(run.design.opposites):
        sentences.append(f"The model wrote the opposites of {counted(count, 'proposal')}.")
    return sentences


def _answers_in_debates(design: Design) -> str:
    talks = [c for c in design.conditions.values() if c.turns and not c.message]
    ways = []
    if any(blank.field == "score" for condition in talks for blank in condition.blanks):
        ways.append("some texts gave a seat's first score")
    if any(map(has_beliefs, talks)):
        ways.append("belief agents spoke from a view that began at their first score")
    return f", but {listed(ways)}" if ways else ", and no answer entered a debate"


def _item(subject: str, item: Item, method: str) -> str:
    if not item.scale:
        return f'On {subject}, an open question was "{item.question}"'
    low, high = item.scale
    scale = f"On {subject}, scores ran from {low:g} to {high:g}"
    if reads_pairs(method):
        pairs = (f'"{p.high.rstrip(".")}" or "{p.low.rstrip(".")}"' for p in item.pairs)
        return f"{scale}, and rose with the first statement of each pair: {'; '.join(pairs)}."
    ends = f' ("{item.labels[0]}" to "{item.labels[-1]}")' if item.labels else ""
    return f'{scale}{ends}, in answer to "{item.question}"'
