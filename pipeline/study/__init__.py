"""Plans the points of a study, splits the rows, and trains and measures a group."""
