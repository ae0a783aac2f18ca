"""Bots as users write them, faults included."""

import os
import time


class First:
    def choose(self, view):
        print("thinking")
        return str(view.legal_moves[0]).lower()


class Faulty:
    """Goes wrong in a different way in each game."""

    def __init__(self, seed):
        self.game = seed // 8

    def choose(self, view):
        if len(view.history) < 12:
            return view.legal_moves[0]
        if self.game == 0:
            raise RuntimeError("out of ideas")
        if self.game == 1:
            return "pickup"
        if self.game == 2:
            time.sleep(600)
        if self.game == 3:
            os._exit(1)
        return view.legal_moves[0]


class Hanging:
    def choose(self, view):
        print("hanging", flush=True)
        time.sleep(600)
