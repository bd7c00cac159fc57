"""The error that is raised when an option is refused."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from war.options.refusals import Problem


class OptionError(ValueError):
    """A value or a combination that is refused: the kind of problem, and the options at fault."""

    def __init__(
        self,
        problem: "Problem",
        names: tuple[str, ...],
        details: "dict[str, Any] | None" = None,
        advice: str = "",
    ) -> None:
        super().__init__(problem, names, details)
        self.problem = problem
        self.names = names
        self.details = details or {}  # what fills the placeholders of the problem's message
        self.advice = advice  # a sentence on what the option does accept

    def explain(
        self, name_option: "Callable[[str], str]" = str, name_value: "Callable[[str], str]" = str
    ) -> str:
        """Say what is wrong. A form passes functions that give its labels in place of names."""
        # The messages are imported late, so that the page's first download need not hold them.
        from war.options.refusals import describe

        text = describe(self.problem, self.names, self.details, name_option, name_value)
        if self.advice:
            return f"{text} {self.advice}"
        return text

    def __str__(self) -> str:
        return self.explain()
