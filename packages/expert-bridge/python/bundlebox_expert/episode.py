"""An episode, as the ledger holds it."""

from typing import TypedDict


class Situation(TypedDict):
    hasCheckoutChanged: bool
    wasUseful: bool


class Episode(TypedDict, total=False):
    run: str
    verb: str
    status: str
    seconds: float
    isUseful: bool
    situation: Situation
