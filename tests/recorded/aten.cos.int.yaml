# Recorded from PyTorch 2.13 by scripts/record.
1eb17627: [f64 - c FyDZnvcf6D8=]
78eb705d: [f64 - c 0uWFvgSu778=]
80d5e384: [f64 - c AAAAAAAA8D8=]
6edb82a8: [f64 - c BXJTVyai2r8=]
4eb59ecc: [f64 - c tZDObixE7j8=]
dd6b3523: [f64 - c wmdO9DP/778=]
