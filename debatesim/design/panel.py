"""Real respondents, whom agents stand in for."""

from debatesim.design.schema import Schema


class Respondent(Schema):
    id: str
    group: str
    covariates: dict[str, str]  # the columns that the panel file names, but for id and items
    before: dict[str, float]  # by item, where there is an answer
    after: dict[str, float]


class Panel(Schema):
    people: tuple[Respondent, ...]  # seated or not
    described: tuple[str, ...]  # the covariates that a persona is told
    known: tuple[str, ...]  # the items whose earlier answers it is told
