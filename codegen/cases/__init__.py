"""Each operator's test cases, and the recording of their expected results."""
