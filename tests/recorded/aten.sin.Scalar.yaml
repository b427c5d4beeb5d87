# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c AAAAwAgG5T8=]
78eb705d: [f64 - c AAAAYDgQwr8=]
80d5e384: [f64 - c AAAAAAAAAAA=]
790565c6: [f64 - c AAAAAK8m4z8=]
413b4b67: [f64 - c AAAAgOiu3r8=]
64710d17: [f64 - c AAAAoHaRjL8=]
97fb69a4: [f64 - c //////////8=]
