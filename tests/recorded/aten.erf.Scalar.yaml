# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAAAAA8D8=]
78eb705d: [f64 - c AAAAoNH/778=]
80d5e384: [f64 - c AAAAAAAAAAA=]
790565c6: [f64 - c AAAAgKr87z8=]
413b4b67: [f64 - c AAAAYO+n4L8=]
64710d17: [f64 - c AAAAAAAA8D8=]
97fb69a4: [f64 - c //////////8=]
