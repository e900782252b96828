"""Module attributes that are made on first use, which keeps the package quick to import."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module


def provide(module_name: str, makers: Mapping[str, Callable[[], object]]) -> None:
    """Give a module these attributes. Each is made when it is first asked for."""
    namespace = vars(sys.modules[module_name])

    def make(name: str) -> object:
        if name not in makers:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        return namespace.setdefault(name, makers[name]())

    namespace.update(__getattr__=make, __dir__=lambda: sorted({*namespace, *makers}))


def imported(module_name: str, name: str) -> Callable[[], object]:
    """A maker that imports a name."""
    return lambda: getattr(import_module(module_name), name)
