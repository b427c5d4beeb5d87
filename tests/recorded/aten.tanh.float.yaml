# Recorded from PyTorch 2.13 by scripts/record.
790565c6: [f64 - c wnEKJliS7z8=]
341ea96d: [f64 - c 8lAng/z/778=]
0aeb4527: [f64 - c AAAAAAAAAAA=]
413b4b67: [f64 - c 84pW11OT3b8=]
3151bfe8: [f64 - c AAAAAAAAAIA=]
70af8e73: [f64 - c AAAAAAAA8D8=]
1bf7ebdc: [f64 - c AAAAAAAA8D8=]
97fb69a4: [f64 - c //////////8=]
