"""scripts/conformance for Paddle's operators."""
