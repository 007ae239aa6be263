import pytest

from analytics.web.insight_charts import insight_chart
from analytics.web.insight_sums import Cell, Heading, InsightFigures


@pytest.mark.parametrize(("measure", "ticks"), [("rate", ".0%"), ("average", None)])
def test_only_a_line_of_rates_has_percentages_on_its_axis(measure, ticks):
    line = InsightFigures(
        key="exact",
        title="Exact bids",
        note="",
        measure=measure,
        line=True,
        rows=[Heading("1"), Heading("2")],
        columns=[],
        cells=[[Cell(0.7, 10, None)], [Cell(0.5, 10, None)]],
    )
    assert insight_chart(line).figure["layout"]["yaxis"].get("tickformat") == ticks
