"""What the command needs beyond the book, as plain functions on the same lists and dicts."""

from importlib import import_module
from typing import Any

HOMES = {
    "readTable": "read.table",
    "growTree": "grow",
    "gini": "splits",
    "pruneTree": "prune",
    "scoreTree": "score",
    "crossValidate": "score",
    "formatScore": "score",
    "explainTree": "show.working",
    "formatTree": "show.text",
    "formatRules": "show.text",
    "withoutFallback": "show.text",
    "drawTree": "show.picture",
    "getNumLeafs": "show.layout",
    "getTreeDepth": "show.layout",
}
__all__ = list(HOMES)


def __getattr__(name: str) -> Any:
    """Load a module on first use: on a small table, loading takes longer than learning."""
    if name not in HOMES:
        raise AttributeError(f"module 'id3kit' has no attribute {name!r}")
    return getattr(import_module(f"id3kit.{HOMES[name]}"), name)
