# Recorded from PyTorch 2.13 by scripts/record.
817c6001: raises
dfe192a9: raises
1900cbb3: raises
8e6ff883: raises
ba924fd2: raises
063f5d21: raises
62ccec21: [f16 2x3x5 c any, bool 2x3x5 c any]
9045af0b: [bf16 2x3x5 c any, bool 2x3x5 c any]
56315b70: [f32 2x3x5 c any, bool 2x3x5 c any]
ea9c4983: [f64 2x3x5 c any, bool 2x3x5 c any]
5cc41fe6: [f32 2x3x5 1x2x6 any, bool 2x3x5 1x2x6 any]
f76bce8c: raises
a4e3e724: [f16 2x3x5 c any, bool 2x3x5 c any]
378d4a4d: [f32 2x3x5 c any, bool 2x3x5 c any]
62a5ff10: raises
bafb5ce3: [f16 2x3x5 c any, bool 2x3x5 c any]
8e06ebb2: [f32 2x3x5 c any, bool 2x3x5 c any]
d05e4a56: [i32 2x3x5 c any, bool 2x3x5 c any]
f432b753: [f16 2x3x5 c any, bool 2x3x5 c any]
e86a2b86: [f32 2x3x5 c any, bool 2x3x5 c any]
7e89a2aa: [f16 2x3x5 c any, bool 2x3x5 c any]
ea780b32: [f32 2x3x5 c any, bool 2x3x5 c any]
c19d5af0: raises
92157358: [f16 3x1367 c any, bool 3x1367 c any]
017bde31: [f32 3x1367 c any, bool 3x1367 c any]
1876223b: raises
5b8e5569: [f16 - c any, bool - c any]
b94f2581: [f32 - c any, bool - c any]
dd0e24ef: raises
5828ec40: raises
f61b477a: raises
88519a2c: [i32 3 c any, bool 3 c any]
cebd029d: [f16 3 c any, bool 3 c any]
081fe884: [f32 3 c any, bool 3 c any]
