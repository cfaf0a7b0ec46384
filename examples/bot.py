"""A Zap bot: it rests until it can pay for the jump to the gate."""
import json
import math
import sys


def choose(view):
    gate = (view["height"], view["width"])
    price = math.ceil(view["jumpRate"] * math.dist(view["ship"], gate))
    if view["energy"] >= price + 2000:  # Energy is in hundredths, and life support needs 20.
        return f"go {gate[0]} {gate[1]}"
    return "rest"


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"type": "ready", "name": "patient"}), flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"type": "act", "inputs": [choose(message["view"])], "wait": 0}), flush=True)
