# Recorded from PyTorch 2.13 by scripts/record.
790565c6: [f64 - c scrPDa8m4z8=]
341ea96d: [f64 - c CAptwggG5b8=]
0aeb4527: [f64 - c AAAAAAAAAAA=]
413b4b67: [f64 - c 8AVLdOiu3r8=]
3151bfe8: [f64 - c AAAAAAAAAIA=]
70af8e73: [f64 - c us42gfh26z8=]
1bf7ebdc: [f64 - c //////////8=]
97fb69a4: [f64 - c //////////8=]
