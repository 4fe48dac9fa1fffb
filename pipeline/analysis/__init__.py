"""Turns the runs of an experiment into a `Finding`: numbers and codes, which `report` words."""
