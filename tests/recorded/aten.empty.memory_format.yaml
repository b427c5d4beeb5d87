# Recorded from PyTorch 2.13 by scripts/record.
e589419b: [bool 2x3x4x5 c any]
6022beeb: [u8 2x3x4x5 c any]
efe5fe7c: [i8 2x3x4x5 c any]
b5ea566e: [i16 2x3x4x5 c any]
b6b0f83f: [i32 2x3x4x5 c any]
10b09559: [i64 2x3x4x5 c any]
59d2256e: [f16 2x3x4x5 c any]
f66f846f: [bf16 2x3x4x5 c any]
5a888b3f: [f32 2x3x4x5 c any]
fc88e659: [f64 2x3x4x5 c any]
b7b05800: [c32 2x3x4x5 c any]
11b03566: [c64 2x3x4x5 c any]
c2451aa9: [c128 2x3x4x5 c any]
783e3dad: [f32 2x3x4x5 c any]
ec2a6cdd: [f64 2x3x4x5 c any]
e7762be0: [i64 2x3x4x5 c any]
dbc8400c: [bool 2x3x4x5 c any]
bea34bb5: [f32 2x3x4x5 c any]
ee80b55c: raises
8e18b281: [f32 2x3x4x5 60x1x15x3 any]
88f474b4: [i32 - c any]
c25d6207: [f16 - c any]
fef4af3c: [f32 - c any]
dc209fcb: [i32 3x0x2 c any]
91ac6ece: [f16 3x0x2 c any]
517428f2: [f32 3x0x2 c any]
abe4c6c7: raises
55ce7d20: raises
a242dd7c: raises
3665c067: raises
0b438795: raises
b8676c7b: raises
