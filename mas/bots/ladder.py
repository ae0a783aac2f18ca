"""The ten opponents, from the weakest up. `mas.make_bot` makes each by its level."""

from typing import NamedTuple


class Rung(NamedTuple):
    level: str
    name: str
    rating: int  # Elo, from two-seat arena games: 400 points are odds of ten to one


RUNGS = (
    Rung("beginner", "Pelle", 800),
    Rung("lisa", "Lisa", 900),
    Rung("olle", "Olle", 1000),
    Rung("casual", "Stina", 1100),
    Rung("nisse", "Nisse", 1200),
    Rung("karin", "Karin", 1300),
    Rung("skilled", "Gustav", 1400),
    Rung("greta", "Greta", 1500),
    Rung("anders", "Anders", 1600),
    Rung("master", "Märta", 1700),
)
