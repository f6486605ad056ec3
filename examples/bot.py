"""A Pig bot. Copy this file, and change `should_hold`. Then:

kyboi grade pig bot=mine --bot mine="python3 bot.py"
"""

import sys


def should_hold(my_score: int, other_score: int, turn_total: int) -> bool:
    """Return True to bank the turn total, or False to roll again."""
    # Plain print is for answers. To see what happens, use print(..., file=sys.stderr),
    # add --bot-log logs to the command, and read logs/mine.log.
    return turn_total >= 20


# kyboi asks one question a line, such as:
#     pig target=100 score=12,40 total=8 games=0 turns=3 rolls=2 legal=roll,hold
for question in sys.stdin:
    fields = dict(word.split("=") for word in question.split()[1:])
    mine, other = fields["score"].split(",")
    if should_hold(int(mine), int(other), int(fields["total"])):
        print("hold", flush=True)
    else:
        print("roll", flush=True)
