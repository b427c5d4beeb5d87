# Recorded from Paddle 3.3 by scripts/record.
e6cbc142: no kernel
5860ffce: no kernel
abebd4a3: no kernel
e7484386: no kernel
98549271: no kernel
a8a2a34e: no kernel
9bd733a7: [f16 2x3x5 any any, f16 2x3x5 any any]
52eb04f5: [bf16 2x3x5 any any, bf16 2x3x5 any any]
e4cbe250: [f32 2x3x5 any any, f32 2x3x5 any any]
d43dd36f: [f64 2x3x5 any any, f64 2x3x5 any any]
dbdcfe63: [f32 2x3x5 any any, f32 2x3x5 any any]
eb153d94: raises
07596016: raises
48d07938: raises
a49c24ba: raises
ce6fcf75: [f16 2x3x5 any any, f16 2x3x5 any any]
5ca12ed5: [f32 2x3x5 any any, f32 2x3x5 any any]
6229f2ac: [f16 2x3x5 any any, f16 2x3x5 any any]
47ed3dea: [f32 2x3x5 any any, f32 2x3x5 any any]
a2959d82: [f16 3x1367 any any, f16 3x1367 any any]
96682ad3: [f32 3x1367 any any, f32 3x1367 any any]
ab0d2c1f: [f16 - any any, f16 - any any]
f7efc102: [f32 - any any, f32 - any any]
c7f2105f: raises
69c1bb65: raises
