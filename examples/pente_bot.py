"""A Pente Grammai bot. Copy this file, and change `appeal`. Then:

kyboi grade pente bot=mine --bot mine="python3 pente_bot.py"
"""

import sys

GOAL = 2  # A bot is always player 1, whose goal line is at square 2.
OTHER_LINE = 7


def appeal(start: int, end: int) -> int:
    """How good it is to move a piece from square `start` to square `end`."""
    if start == GOAL:
        return -10
    return {GOAL: 10, OTHER_LINE: 5}.get(end, 0)


# kyboi asks one question a line, such as:
#     pente spots=10 extra=both score=1,1 die=5 pieces=1@2,...,E@7+1 legal=move:1,move:4
for question in sys.stdin:
    fields = dict(word.split("=") for word in question.split()[1:])
    places = dict(piece.split("@") for piece in fields["pieces"].split(","))
    appeals = {}
    for move in fields["legal"].split(","):
        square = int(places[move.split(":")[1]].split("+")[0])
        appeals[move] = appeal(square, (square + int(fields["die"])) % 10)
    print(max(appeals, key=appeals.__getitem__), flush=True)
