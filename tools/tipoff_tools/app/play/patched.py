"""HTML that keeps its shape from step to step, such as a lineup. `patched.js` is its other half."""

from nicegui.elements.mixins.content_element import ContentElement


class Patched(ContentElement):
    """The browser changes only what differs in a new `content`, which must come from a template."""

    CONTENT_PROP = "markup"

    def __init__(self) -> None:
        super().__init__(tag="patched-html", content="")
