"""Turn a table's cells into numbers: infer a schema at training, and apply it to all rows."""
