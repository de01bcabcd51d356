#!/usr/bin/env python3
"""A small Hexmarch bot: it captures, takes good shots, and buys infantry."""

import json
import sys
from typing import Any

Json = dict[str, Any]


def gap(a: list[int], b: list[int]) -> int:
    """Steps between two hexes; odd columns sit half a hex lower."""
    q = a[0] - b[0]
    r = (a[1] - a[0] // 2) - (b[1] - b[0] // 2)
    return max(abs(q), abs(r), abs(q + r))


def rate(order: Json, towns: list[list[int]]) -> tuple[int, str]:
    """How good an order is, and why."""
    if order["do"] == "capture":
        return 3000, "A property pays every day."
    if order["do"] == "attack" and order["damage"] > order["counter"]:
        return 2000 + order["damage"], "It deals more than it takes."
    if order["do"] == "wait" and towns:
        nearest = min(gap(order["to"], town) for town in towns)
        return 1500 - nearest, f"That leaves {nearest} hexes to a town."
    if order["do"] == "build" and order["type"] == "infantry":
        return 2, "More infantry takes more towns."
    return int(order["do"] == "end"), "There is nothing left to do."


def main() -> None:
    me = 0
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            me = message["player"]
        elif message["type"] == "decide":
            properties = message["view"]["properties"]
            towns = [p["at"] for p in properties if p["owner"] != me]
            order = max(message["legal"], key=lambda o: rate(o, towns))
            answer = {"order": order, "why": rate(order, towns)[1]}
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
