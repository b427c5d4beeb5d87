# Recorded from PyTorch 2.13 by scripts/record.
9c2026f8: [bool 2x4x7 c crc=c57ddd3c]
4119e134: [u8 2x4x7 c crc=cb48723b]
202c0b26: [i8 2x4x7 c crc=269be5e6]
80efc690: [i16 2x4x7 c crc=1a81e359]
5b30a24c: [i32 2x4x7 c crc=28d7edf5]
f0e21dfb: [i64 2x4x7 c crc=32d60d3f]
583a602f: [f16 2x4x7 c crc=91ecac76]
804e1e25: [bf16 2x4x7 c crc=6b57fcf2]
83e504f3: [f32 2x4x7 c crc=cbc8aa85]
2837bb44: [f64 2x4x7 c crc=82b510b3]
cba99966: [c32 2x4x7 c crc=b8e60b68]
607b26d1: [c64 2x4x7 c crc=2320a613]
85bfe14d: [c128 2x4x7 c crc=5ef14649]
4b51589b: [f32 2x4x7 c crc=a9fb7a8d]
af7cc772: [i32 2x4x7 c crc=911ab916]
a3b5559a: [f16 2x4x7 c crc=85b4f63d]
91eed9fa: [f32 2x4x7 c crc=1c779e1c]
07e0e885: [i32 2x4x7 c crc=674d3a0f]
8f466fc0: [f16 2x4x7 c crc=fa8225eb]
0eb5f937: [f32 2x4x7 c crc=ec9dde30]
1e2cecd2: [i32 2x4x7 c crc=ca800cb9]
b0f14f0a: [f16 2x4x7 c crc=0f3a2339]
fd7175de: [f32 2x4x7 c crc=a467c4ef]
f3a6baa6: [i32 2x4x7 c crc=37edf11d]
f598a93e: [f16 2x4x7 c crc=8f2643be]
d6c03d17: [f32 2x4x7 c crc=a7451935]
40d731a8: [f16 2x4x7 c crc=58157517]
7ac5e75e: [f32 2x4x7 c crc=53e20f11]
3909e494: [i32 6x88 c crc=81fcfd84]
4680345f: [f16 6x88 c crc=f3e004c6]
c560b773: [f32 6x88 c crc=f812e3ee]
5a669bc9: raises
b9bbeb85: [f16 3x1368 c crc=be52bba9]
8abd0092: [f32 3x1368 c crc=191e714a]
1fc4d545: [i32 2x8x5x5 200x1x40x8 crc=0046dcc4]
0ed4631f: [f16 2x8x5x5 200x1x40x8 crc=7b0f0f59]
02e21551: [f32 2x8x5x5 200x1x40x8 crc=94a6dae9]
1494c335: [i32 3x2 c crc=9f3bc38c]
179e0156: [f16 3x2 c crc=f7f6911e]
cc41658a: [f32 3x2 c crc=b8a7985d]
492e5b80: [i32 - c crc=3a4bd710]
72125903: [f16 - c crc=380aaaa2]
ab75349f: [f32 - c crc=02bc7853]
3804880a: [i32 2x3 c crc=6dee7b9e]
867fd682: [f16 2x3 c crc=c8472415]
838924ef: [f32 2x3 c crc=73bc329e]
3d955e98: raises
7019af9d: raises
b0c1e9a1: raises
25dbaf2b: raises
df8f5065: raises
09cb3d6c: raises
75af151e: raises
05886d60: raises
2a27c9a1: raises
