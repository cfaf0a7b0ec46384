"""A Zap bot: it rests until it can pay for the jump to the gate. In other games it makes the first legal move."""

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
        view = message["view"]
        inputs = [choose(view)] if view["game"] == "zap" else message["moves"][:1]
        print(json.dumps({"type": "act", "inputs": inputs, "wait": 20}), flush=True)
