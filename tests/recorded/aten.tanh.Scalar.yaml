# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAgPz/7z8=]
78eb705d: [f64 - c AAAAIH3X778=]
80d5e384: [f64 - c AAAAAAAAAAA=]
790565c6: [f64 - c AAAAIFiS7z8=]
413b4b67: [f64 - c AAAA4FOT3b8=]
64710d17: [f64 - c AAAAAAAA8D8=]
97fb69a4: [f64 - c //////////8=]
