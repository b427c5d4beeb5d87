# Recorded from PyTorch 2.13 by scripts/record.
790565c6: [f64 - c fYuF7/ei6b8=]
341ea96d: [f64 - c FyDZnvcf6D8=]
0aeb4527: [f64 - c AAAAAAAA8D8=]
413b4b67: [f64 - c UH1bBigV7D8=]
3151bfe8: [f64 - c AAAAAAAA8D8=]
70af8e73: [f64 - c P9MJRhVs4L8=]
1bf7ebdc: [f64 - c //////////8=]
97fb69a4: [f64 - c //////////8=]
