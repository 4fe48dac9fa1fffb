"""One reader for each file format. A reader gives cells or numbers, and interprets no label."""
