# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c CAptwggG5T8=]
78eb705d: [f64 - c W9W2bTgQwr8=]
80d5e384: [f64 - c AAAAAAAAAAA=]
6edb82a8: [f64 - c RrTR6vYY7T8=]
4eb59ecc: [f64 - c hKABiKbH1L8=]
dd6b3523: [f64 - c j09Bp3aRjD8=]
