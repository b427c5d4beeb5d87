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
e9367b5a: [f16 2x3x5 any any]
c699df9b: [f32 2x3x5 any any]
1316db41: [f16 2x3x5 any any]
d3ce9d7d: [f32 2x3x5 any any]
6229f2ac: [f16 2x3x5 any any]
47ed3dea: [f32 2x3x5 any any]
5c299cec: [f16 3x1367 any any]
dfc91fc0: [f32 3x1367 any any]
6699a275: [f16 - any any]
d7aee29c: [f32 - any any]
