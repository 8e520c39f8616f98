"""Fitting any model of choices. Nothing here knows what the task is."""
