"""Turns the runs of an experiment into a `Finding`. It knows no store, and draws nothing."""
