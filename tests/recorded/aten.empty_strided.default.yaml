# Recorded from PyTorch 2.13 by scripts/record.
28cc63ac: [bool 2x3 1x4 any]
bac3d4f0: [u8 2x3 1x4 any]
491b9052: [i8 2x3 1x4 any]
6bb94526: [i16 2x3 1x4 any]
e40704bd: [i32 2x3 1x4 any]
b1a9f02d: [i64 2x3 1x4 any]
30bf3e9d: [f16 2x3 1x4 any]
d0b2a3fd: [bf16 2x3 1x4 any]
bf017f06: [f32 2x3 1x4 any]
eaaf8b96: [f64 2x3 1x4 any]
3f2c5450: [c32 2x3 1x4 any]
6a82a0c0: [c64 2x3 1x4 any]
93debb68: [c128 2x3 1x4 any]
cc6a639b: [f32 2x3 1x4 any]
587e32eb: [f64 2x3 1x4 any]
532275d6: [i64 2x3 1x4 any]
14c681cb: [bool 2x3 1x4 any]
da4311c9: [i32 - c any]
81813cd7: [f16 - c any]
134fdd77: [f32 - c any]
9c89159c: [i32 0x3 5x2 any]
48312fbc: [f16 0x3 5x2 any]
c78f6e27: [f32 0x3 5x2 any]
3045e3fd: raises
76a97b4c: raises
b00b9155: raises
7e0d9cae: raises
3df5ebfc: raises
df349b14: raises
3669ca25: raises
7591bd77: raises
9750cd9f: raises
