"""Topic files."""

from pathlib import Path

from debatesim.design.topics import Topic
from debatesim.inputs import builtin
from debatesim.inputs.files import Document, read_yaml
from debatesim.inputs.validation import as_keys, validate
from debatesim.support.errors import InputError


def read_topic(name: str | Path | Topic) -> Topic:
    if isinstance(name, Topic):
        return validate(Topic, Document("topic", as_keys(name)))
    path = builtin.locate("topic", name)
    if path.suffix.lower() == ".qsf":
        raise InputError(
            f"{path} is a Qualtrics questionnaire. Write its questions as a topic file in YAML: a "
            "'subject', and under 'items' each question's 'name', 'question', 'scale' and 'labels'."
        )
    document = read_yaml(path)
    if isinstance(document.data, dict):
        document.data.setdefault("name", path.stem)
    topic = validate(Topic, document)
    if not topic.items:
        raise document.error(("items",), "list at least 1.")
    return topic
