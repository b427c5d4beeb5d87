# Recorded from Paddle 3.3 by scripts/record.
8294a6e8: [bool 162 any crc=13df390c]
3e462bca: [u8 164 any crc=fc9c3449]
6725df7a: [i8 183 any crc=bb42e474]
5024138d: [i16 168 any crc=0588a944]
fe17b8b7: [i32 163 any crc=d01beff2]
9cedc6de: [i64 187 any crc=f2bf1d4b]
7b317018: [f16 160 any crc=7e114454]
c0169981: [bf16 162 any crc=ffcd6d1e]
d502db22: [f32 166 any crc=359f8951]
b7f8a54b: [f64 155 any crc=d6a13c2f]
7adef86e: no kernel
18248607: [c64 174 any crc=6a8f33fc]
857cff4f: [c128 161 any crc=684d4bcd]
b82213cf: [f32 164 any crc=0377129f]
9cbb78e7: [f16 167 any crc=77459c9a]
575282ed: [f32 150 any crc=6a923e22]
6df55ea7: [i32 28 any crc=50c8dfcb]
2b19c616: [f16 24 any crc=ddbc5878]
edbb2c0f: [f32 28 any crc=d6c17dcd]
656940e2: [i32 1 any crc=e4f0f7f3]
69a0d20a: [f16 1 any crc=009e0176]
5bfb5e6a: [f32 1 any crc=f8d52a41]
77ec0795: [i32 0 any any]
6b6f042a: [f16 0 any any]
77003fe6: [f32 0 any any]
b3efb1d5: raises
8d7fecb5: raises
ef557dca: raises
c278dd8f: raises
b25fa5f1: raises
9df00130: raises
