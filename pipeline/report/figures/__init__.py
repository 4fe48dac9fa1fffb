"""The figures of a report. Lengths are in points, from the top left of the figure."""
