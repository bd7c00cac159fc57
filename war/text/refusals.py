"""Says why an option was refused, in the terms of the place where it was given."""

from war.options.errors import OptionError
from war.text.options import label, value_name


def explain(error: OptionError, in_form: bool = False) -> str:
    """Say what is wrong, calling options by their names, or in a form by their labels."""
    if in_form:
        return error.explain(name_option=label, name_value=value_name)
    return error.explain()
