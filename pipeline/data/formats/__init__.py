"""One reader per file format. A reader returns cells or numbers, and does not interpret labels."""
