"""Whole PyTorch models on libops.torch: their accuracy, their speed, and which calls are served."""
