"""Types and utilities that every layer shares. Nothing here reads data, trains or plots."""
