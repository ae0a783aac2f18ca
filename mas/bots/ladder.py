"""The ten opponents, from the weakest up. `mas.make_bot` makes each by its level."""

from typing import NamedTuple


class Rung(NamedTuple):
    level: str
    name: str
    rating: int  # Elo, from two-seat arena games: 400 points are odds of ten to one


RUNGS = (
    Rung("beginner", "Pelle", 800),
    Rung("lisa", "Lisa", 890),
    Rung("olle", "Olle", 960),
    Rung("casual", "Stina", 1030),
    Rung("nisse", "Nisse", 1100),
    Rung("karin", "Karin", 1170),
    Rung("skilled", "Gustav", 1220),
    Rung("greta", "Greta", 1310),
    Rung("anders", "Anders", 1370),
    Rung("master", "Märta", 1450),
)
