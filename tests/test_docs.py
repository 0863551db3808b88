"""The manual's examples are valid, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.files import read_yaml
from debatesim.inputs.groups import read_group
from debatesim.inputs.humans import Humans
from debatesim.inputs.personas import read_personas
from debatesim.inputs.schema import validate
from debatesim.inputs.topics import read_topic

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
READERS = {
    "wealth_tax.yaml": read_topic,
    "people.yaml": read_personas,
    "farmer.yaml": read_group,
    "humans.yaml": lambda path: validate(Humans, read_yaml(path)),
}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_and_links(page, write):
    text = page.read_text()
    for example in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL):
        name = re.match(r"(?:# (\S+))?", example)[1] or "study.yaml"
        assert READERS.get(name, read_experiment)(write(name, example))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
