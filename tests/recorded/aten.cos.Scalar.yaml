# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAoPcf6D8=]
78eb705d: [f64 - c AAAAwASu778=]
80d5e384: [f64 - c AAAAAAAA8D8=]
790565c6: [f64 - c AAAA4Pei6b8=]
413b4b67: [f64 - c AAAAACgV7D8=]
64710d17: [f64 - c AAAAADT/778=]
97fb69a4: [f64 - c //////////8=]
