"""Exports that the worker writes."""
