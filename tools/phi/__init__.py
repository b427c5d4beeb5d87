"""Paddle as the reference, for recordings and conformance. Importing its modules needs PyTorch."""
