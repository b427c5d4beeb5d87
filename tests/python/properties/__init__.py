"""Seeded calls of every skeleton against plain NumPy in float64. docs/testing.md has the use."""
