"""A base class that stands in for `@dataclass`, which MicroPython does not have.

A subclass declares its fields as annotations, and is made with keyword arguments.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import dataclass_transform

    @dataclass_transform(kw_only_default=True)
    class Dataclass: ...

else:

    class Dataclass:
        def __init__(self, **fields):
            for name, value in fields.items():
                setattr(self, name, value)

        def __eq__(self, other):
            return type(self) is type(other) and self.__dict__ == other.__dict__
