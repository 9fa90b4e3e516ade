"""Objects and their affordances in camera images.

colcon installs rosidl's empty ``__init__.py`` in place of this one, so export nothing from here.
"""

from pkgutil import extend_path

# In a checkout, this folder would otherwise hide the generated `msg` package.
__path__ = extend_path(__path__, __name__)
