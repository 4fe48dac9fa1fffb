"""The values that every layer shares. Nothing here reads, trains or draws."""
