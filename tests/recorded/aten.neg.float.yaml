# Recorded from PyTorch 2.13 by scripts/record.
790565c6: [f64 - c AAAAAAAABMA=]
341ea96d: [f64 - c AAAAAAAAHEA=]
0aeb4527: [f64 - c AAAAAAAAAIA=]
413b4b67: [f64 - c AAAAAAAA4D8=]
3151bfe8: [f64 - c AAAAAAAAAAA=]
70af8e73: [f64 - c AAA0JvVrDMM=]
1bf7ebdc: [f64 - c AAAAAAAA8P8=]
97fb69a4: [f64 - c //////////8=]
