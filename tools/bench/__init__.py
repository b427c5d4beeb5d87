"""Times libops beside PyTorch on workload rows. docs/speed.md gives the method."""


class BenchError(Exception):
    """A problem that ends the run with a message."""
