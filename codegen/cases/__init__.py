"""Each operator's test cases, and the format of their recorded results."""
