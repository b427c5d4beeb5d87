"""Runs unchanged PyTorch programs on libops.

>>> import libops.torch
>>> with libops.torch.enable():
...     model(images).sum().backward()
>>> print(libops.torch.report())
"""

from libops.torch._record import record
from libops.torch._report import Report, report
from libops.torch._routing import disable, enable, is_enabled

__all__ = ["Report", "disable", "enable", "is_enabled", "record", "report"]
