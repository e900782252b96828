"""Module attributes that are made on first use, which keeps the package quick to import."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module


def provide(module_name: str, makers: Mapping[str, Callable[[], object]]) -> None:
    """Give a module these attributes. Each is made when it is first asked for."""
    namespace = vars(sys.modules[module_name])

    def make(name: str) -> object:
        if name not in makers:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        return namespace.setdefault(name, makers[name]())

    namespace.update(__getattr__=make, __dir__=lambda: sorted({*namespace, *makers}))


def provide_from(package: str, **modules: tuple[str, ...]) -> None:
    """Give a package names from its modules. Each module is imported when it is first needed."""

    def load(module: str, name: str) -> object:
        return getattr(import_module(f"{package}.{module}"), name)

    provide(package, {n: partial(load, m, n) for m, names in modules.items() for n in names})
