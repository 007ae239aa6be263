"""Plotly figures, as plain dicts: building `graph_objects` costs ten times as much."""
