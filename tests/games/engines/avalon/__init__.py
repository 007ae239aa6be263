"""Avalon and The Resistance."""
