"""Runs PyTorch's own test inputs through libops, and compares the results."""
