"""Damages files at random, as a slip of the hand or a bad disk might."""

import re

_NUMBERS = ["0", "-1", "99", "1.5", "6-2", "1e999", "9" * 20]
GARBLE = [*_NUMBERS, "", "none", "true", "it", "home", "end", "roll", "[]", "{}", "(", ":", "'", "\t", "é"]
STRAY_BYTES = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b"\n", b'"', b",", b"<", b"-", b"9" * 400]
JSON_VALUES = [None, True, -1, 0.5, 10**30, "", "x", [], {}, [[]], [None], {"x": 1}]


def mutated(text, chance):
    lines = text.split("\n")
    at, other = (chance.choice([n for n, line in enumerate(lines) if line.strip()]) for _ in range(2))
    tokens = re.findall(r"\w+|\s+|.", lines[at])
    spot = chance.choice([n for n, token in enumerate(tokens) if token.strip()])
    key, colon, value = lines[at].partition(": ")
    match chance.randrange(8):
        case 0:
            del lines[at]
        case 1:
            lines[at], lines[other] = lines[other], lines[at]
        case 2:
            lines[at] = key + colon + lines[other].partition(": ")[2]
        case 3:
            lines[at] = key + colon + chance.choice(GARBLE)
        case 4:
            lines[at] = key + colon + chance.choice(["[{}]", "{{a: {}}}"]).format(value)
        case _:
            tokens[spot] = chance.choice([chance.choice(GARBLE), chance.choice(re.findall(r"\w+", text))])
            lines[at] = "".join(tokens)
    return "\n".join(lines)


def with_bytes_damaged(content, chance):
    at = chance.randrange(len(content))
    end = at + chance.choice([1, 1, 4, 60, 4096])
    match chance.randrange(6):
        case 0:
            return content[:at]
        case 1:
            return content[:at] + content[end:]
        case 2:
            return content[:end] + content[at:]
        case 3:
            return content[:at] + chance.choice(STRAY_BYTES) + content[at:]
        case 4:
            return content[:at] + bytes(len(content[at:end])) + content[end:]
    return content[:at] + chance.randbytes(1) + content[at + 1 :]


def with_text_damaged(content, chance):
    if chance.random() < 0.2:
        return with_bytes_damaged(content, chance)
    return mutated(content.decode(), chance).encode()


def with_a_value_changed(data, chance):
    """Of JSON's lists and mappings. It goes down at random, so that a long list does not get every change."""
    if not (data and isinstance(data, list | dict)) or chance.random() < 0.1:
        return chance.choice([*JSON_VALUES, data + 1 if type(data) is int else [data]])
    changed, key = data.copy(), chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if chance.random() < 0.1:
        del changed[key]
    else:
        changed[key] = with_a_value_changed(data[key], chance)
    return changed
