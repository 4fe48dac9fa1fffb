"""From a table in memory to raw rows: the type of each column, the classes, the categories."""
