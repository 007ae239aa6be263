"""Saboteur's maze, which is wider than a phone."""

import pytest

OFFSET = """() => {
  const [box, start] = [".maze", ".start .reach"].map((each) => document.querySelector(each));
  const [from, to] = [box.getBoundingClientRect(), start.getBoundingClientRect()];
  return [to.left - from.left, to.top - from.top];
}"""


def test_the_maze_stays_where_it_was_panned_to_although_it_grows(club):
    phone = club.phone(club.begin("saboteur", ["Ann", "Bo", "Cy"]))
    west = phone.page.locator("""[data-pick='{"x": -1, "y": 0}'].on-offer""")
    size = west.bounding_box()
    assert min(size["width"], size["height"]) >= 44

    phone.tap(west)
    phone.page.locator(".maze").evaluate("maze => maze.scrollBy(30, 0)")
    panned = phone.page.evaluate(OFFSET)
    phone.tap("Path: right, left")
    phone.sees("Ann digs")
    assert phone.page.evaluate(OFFSET) == pytest.approx(panned, abs=1)
