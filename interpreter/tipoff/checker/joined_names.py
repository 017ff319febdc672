"""Several names that are joined as in a sentence, where a list is wanted."""

import re
from collections.abc import Callable

from tipoff.model.nodes import Scalar

_JOINT = r" *(?:,? and |,? or |[,&+/;]) *"


def joined_names(name: Scalar, is_known: Callable[[Scalar], object]) -> list[str]:
    """Nothing, unless there are several and all are known."""
    for pattern in (_JOINT, f"{_JOINT}| +"):
        words = re.split(pattern, name.text)
        if words[1:] and all(is_known(Scalar(each, name.place)) for each in words):
            return words
    return []
