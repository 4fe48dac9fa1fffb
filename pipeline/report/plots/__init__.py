"""The three plots that every run logs."""
