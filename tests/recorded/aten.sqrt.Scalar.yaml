# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAoH8qBUA=]
78eb705d: [f64 - c //////////8=]
80d5e384: [f64 - c AAAAAAAAAAA=]
790565c6: [f64 - c AAAAQFhM+T8=]
413b4b67: [f64 - c //////////8=]
64710d17: [f64 - c AAAAYJ6glkE=]
97fb69a4: [f64 - c //////////8=]
