"""An effect under each specification, with its interval."""

import textwrap

from debatesim.reporting.charts.look import Chart
from debatesim.reporting.figures import Page
from debatesim.reporting.results.robustness import Robustness
from debatesim.reporting.results.table import Arguments
from debatesim.reporting.wording import capital, size_of
from debatesim.support.errors import InputError

_LETTERS = 38  # in a line of a label
_STYLE = {"color": "#222222", "marker": "o"}


def draw(chart: Chart) -> Page:
    estimator, study = Robustness(), chart.study
    applies = estimator.applies(study, Arguments())
    if not applies or (table := estimator.table(study, Arguments())).empty:
        raise InputError("The figure of robustness needs one run whose 'factors' cross an effect.")
    if chart.look.conditions:
        raise InputError("The figure of robustness draws on all cells. Leave out `conditions`.")
    effects = [own for _, own in chart.shown(table).groupby("effect", sort=False)]
    places = [("", capital(chart.label(own["effect"].iloc[0])), "") for own in effects]
    height = 0.8 + 0.3 * max(map(len, effects), default=0)
    panels = chart.panels(places, height, 1)
    for axes, own in zip(panels, effects, strict=True):
        axes.sharex(panels[0])  # or a small effect would look as large as any other
        heights = range(len(own))
        axes.hlines(heights, own["low"], own["high"], color=_STYLE["color"], linewidth=1.2)
        axes.plot(own["estimate"], heights, linestyle="", markersize=4, **_STYLE)  # type: ignore[arg-type]
        axes.axvline(0, color="#777777", linewidth=0.8)
        names = [textwrap.fill(chart.label(name), _LETTERS) for name in own["specification"]]
        axes.set_yticks(heights, names, fontsize=7)
        axes.set(ylim=(len(own) - 0.5, -0.5), xlabel=chart.label("Points"))
        rows = own.to_dict("records")
        axes.set_label(" ".join(f"{r['specification']}: {size_of(r, 'estimate')}." for r in rows))
    return chart.finish(
        "The effect on simulated agents under each specification, with 95% intervals that are not "
        "corrected for their number.",
        chart.key("estimate", linestyle="", **_STYLE),
    )
