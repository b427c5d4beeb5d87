# Recorded from PyTorch 2.13 by scripts/record.
790565c6: [f64 - c AAAAAAAAAEA=]
341ea96d: [f64 - c AAAAAAAAHMA=]
0aeb4527: [f64 - c AAAAAAAAAAA=]
413b4b67: [f64 - c AAAAAAAAAIA=]
3151bfe8: [f64 - c AAAAAAAAAIA=]
70af8e73: [f64 - c AAA0JvVrDEM=]
1bf7ebdc: [f64 - c AAAAAAAA8H8=]
97fb69a4: [f64 - c //////////8=]
