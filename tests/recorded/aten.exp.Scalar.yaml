# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAYIgikUA=]
78eb705d: [f64 - c AAAAwLB9qT8=]
80d5e384: [f64 - c AAAAAAAA8D8=]
790565c6: [f64 - c AAAA4G9dKEA=]
413b4b67: [f64 - c AAAAALNo4z8=]
64710d17: [f64 - c AAAAAAAA8H8=]
97fb69a4: [f64 - c //////////8=]
