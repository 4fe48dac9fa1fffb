"""From cells to values: a description is inferred at training, and applied ever after."""
