# Recorded from Paddle 3.3 by scripts/record.
daa26fd1: [bool 3x2 any crc=148273d1]
dd109fd8: [u8 3x2 any crc=475a4f29]
bbb61260: [i8 3x2 any crc=0ffe6b5e]
9162b626: [i16 3x2 any crc=957f01f0]
a1f5bcfc: [i32 3x2 any crc=d4b35071]
5a531eaa: [i64 3x2 any crc=8b215e89]
63f936a0: [f16 3x2 any crc=bda7f987]
3ea2f876: [bf16 3x2 any crc=c4f18782]
536e3c7a: [f32 3x2 any crc=454f5107]
a8c89e2c: [f64 3x2 any crc=70dca853]
02e743f8: no kernel
f941e1ae: [c64 3x2 any crc=91c51c23]
ee34baa0: [c128 3x2 any crc=37ba41c3]
db142e30: [f16 3x2 any crc=39f22b86]
56e8dc4c: [f32 3x2 any crc=7b474315]
041712a8: [i32 2x2 any crc=b1c3be37]
7b9ec263: [f16 2x2 any crc=3540c9b0]
f87e414f: [f32 2x2 any crc=36592c9a]
4cb5dfd5: [i32 2x3 any crc=2ee07547]
2eaace80: [f16 2x3 any crc=396c25cb]
489c6240: [f32 2x3 any crc=59038fea]
bd3fb35a: [i32 - any crc=ed4a5011]
4b4dcb72: [f16 - any crc=5da91ffc]
4b401732: [f32 - any crc=b84080fb]
561491f4: [i32 0x2 any any]
265a0986: [f16 0x2 any any]
d0ff7741: [f32 0x2 any any]
07d206e2: raises
8f7481a7: raises
0e871750: raises
64f59920: raises
b04da300: raises
3ff3e29b: raises
