"""What the command needs beyond the book, as plain functions on the same lists and dicts."""

from importlib import import_module
from typing import Any

HOMES = {
    "readTable": "table",
    "growTree": "grow",
    "gini": "splits",
    "pruneTree": "prune",
    "scoreTree": "score",
    "crossValidate": "score",
    "formatScore": "score",
    "explainTree": "explain",
    "formatTree": "show",
    "formatRules": "show",
    "withoutFallback": "show",
    "drawTree": "draw",
    "getNumLeafs": "nodes",
    "getTreeDepth": "nodes",
}
__all__ = list(HOMES)


def __getattr__(name: str) -> Any:
    """Load a module on first use: on a small table, loading takes longer than learning."""
    if name not in HOMES:
        raise AttributeError(f"module 'id3kit' has no attribute {name!r}")
    return getattr(import_module(f"id3kit.{HOMES[name]}"), name)
