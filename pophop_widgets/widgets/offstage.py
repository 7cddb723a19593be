"""Widgets that are built only to be pictured. No browser hears of them, and nothing moves."""

from collections.abc import Iterator
from contextlib import contextmanager

from comm import DummyComm
from ipywidgets import comm

from ..support.luck import fixed_luck
from .cells import untied


def is_offstage() -> bool:
    return comm.create_comm is DummyComm


@contextmanager
def offstage() -> Iterator[None]:
    create, comm.create_comm = comm.create_comm, DummyComm
    try:
        with fixed_luck(), untied():
            yield
    finally:
        comm.create_comm = create
