# Recorded from Paddle 3.3 by scripts/record.
e6cbc142: no kernel
5860ffce: no kernel
abebd4a3: no kernel
e7484386: no kernel
98549271: no kernel
a8a2a34e: no kernel
9bd733a7: [f16 2x3x5 any any]
52eb04f5: [bf16 2x3x5 any any]
e4cbe250: [f32 2x3x5 any any]
d43dd36f: [f64 2x3x5 any any]
dbdcfe63: [f32 2x3x5 any any]
dc774c07: [f16 2x3x5 any any]
1caf0a3b: [f32 2x3x5 any any]
3bd589d1: [f16 2x3x5 any any]
fb0dcfed: [f32 2x3x5 any any]
e9a6a3b1: [f16 2x3x5 any any]
7b684211: [f32 2x3x5 any any]
6229f2ac: [f16 2x3x5 any any]
47ed3dea: [f32 2x3x5 any any]
c01642ac: [f16 3x1367 any any]
82878254: [f32 3x1367 any any]
ab0d2c1f: [f16 - any any]
f7efc102: [f32 - any any]
