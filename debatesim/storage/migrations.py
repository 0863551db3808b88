"""What runs of formats 1 and 2 left unsaid, because there was only one way."""

from debatesim.design.experiment import Design
from debatesim.design.matching import matching_control


def from_format_2(design: Design) -> Design:
    """Their surveys were asked inside the chat, and their controls were not named."""
    conditions = {
        name: own.model_copy(
            update={
                "survey": own.survey.model_copy(update={"context": "chat"}),
                "control": matching_control(own, design.conditions),
            }
        )
        for name, own in design.conditions.items()
    }
    return design.model_copy(update={"conditions": conditions})
