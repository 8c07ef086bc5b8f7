"""Forecasts: many futures at once."""
