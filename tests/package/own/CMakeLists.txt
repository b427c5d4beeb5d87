ops_add_library(own_ops SPECS elements.yaml composed.yaml NAMESPACE mine LINK ops::shared TESTS PYTHON)

# The same names again, in the same program.
ops_add_library(theirs SPECS rival.yaml LINK ops::shared)
