"""Sphinx's settings. The theme has its own scripts and uses the reader's fonts."""

from importlib import metadata

from sphinx.ext.napoleon import NumpyDocstring

project = "smolab"
release = metadata.version(project)

extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
myst_heading_anchors = 4
smartquotes = False  # a quoted value in a docstring is there to be copied

default_role = "literal"  # `name` in a docstring is code
add_module_names = False
autodoc_member_order = "bysource"
autodoc_typehints = "none"
napoleon_google_docstring = napoleon_numpy_docstring = False  # see read_numpy_sections
napoleon_custom_sections = [("Attributes", "params_style")]
napoleon_use_param = False
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"smolab {release}"
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_copy_source = False
html_show_copyright = False
html_use_index = False


def read_numpy_sections(app, what, name, member, options, lines):
    """Format Parameters and Attributes. In a property, napoleon would take a colon for a type's."""
    if what in ("class", "function", "method"):
        lines[:] = NumpyDocstring(lines, app.config, app, what, name, member, options).lines()


def setup(app):
    app.connect("autodoc-process-docstring", read_numpy_sections)
