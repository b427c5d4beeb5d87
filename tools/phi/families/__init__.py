"""A module for each family of phi_families.csv, which defines a `Family` named FAMILY."""
