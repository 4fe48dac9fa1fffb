"""Sphinx's settings. The theme has its own scripts and uses the reader's fonts."""

from importlib import metadata

project = "smolab"
release = metadata.version(project)

extensions = ["myst_parser"]
myst_heading_anchors = 4
smartquotes = False  # a quoted value in a docstring is there to be copied

html_theme = "furo"
html_title = f"smolab {release}"
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_copy_source = False
html_show_copyright = False
html_use_index = False
