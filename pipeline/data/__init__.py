"""Tables and data sets: from files, frames, packages and downloads to raw rows."""
