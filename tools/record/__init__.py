"""scripts/record: the generated tests' cases, run in PyTorch and Paddle."""
