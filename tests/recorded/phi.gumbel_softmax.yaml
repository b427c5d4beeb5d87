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
46cae190: [f16 2x3x5 any any]
a40b9178: [f32 2x3x5 any any]
08a550be: [f16 2x3x5 any any]
e4e90d3c: [f32 2x3x5 any any]
6229f2ac: [f16 2x3x5 any any]
47ed3dea: [f32 2x3x5 any any]
b1ed551f: [f16 7x300 any any]
f6ecbe8b: [f32 7x300 any any]
214b90fb: [f16 - any any]
f82cfd67: [f32 - any any]
de93a011: [f16 3x0 any any]
bcb9316e: [f32 3x0 any any]
03cc2dbb: raises
ef807039: raises
960664ab: raises
aaafa990: raises
