# Recorded from Paddle 3.3 by scripts/record.
b096dd5c: [bool 2x3x3 any crc=47fbaed6]
c635c3ac: [u8 2x3x3 any crc=450f921b]
af9ec440: [i8 2x3x3 any crc=64b36e6d]
f59616a7: [i16 2x3x3 any crc=6195cfb1]
c690fdb0: [i32 2x3x3 any crc=d4c0f89d]
949f0ee4: [i64 2x3x3 any crc=bb9a302a]
254d8dfc: [f16 2x3x3 any crc=0c88c406]
21ec410d: [bf16 2x3x3 any crc=8fb016d8]
164b66eb: [f32 2x3x3 any crc=6243e5bd]
444495bf: [f64 2x3x3 any crc=d2e23c0e]
ef2d121d: no kernel
bd22e149: [c64 2x3x3 any crc=e60e2226]
a6faf5ff: [c128 2x3x3 any crc=b6d7588d]
9592e07f: [f32 2x3x3 any crc=4d8bc6b0]
1cad4fe8: [f16 2x3x3 any crc=3fa9ca37]
8dd311ba: [f32 2x3x3 any crc=aac8609e]
f0ef41fe: [i32 2x5x64 any crc=de145253]
47223abd: [f16 2x5x64 any crc=ce74178b]
ab6e673f: [f32 2x5x64 any crc=01701f47]
60149a1e: [i32 33x7x2 any crc=66de7785]
631e587d: [f16 33x7x2 any crc=e5df7d76]
b8c13ca1: [f32 33x7x2 any crc=53c9bf68]
0eca12af: [i32 2 any crc=e9aecca5]
7879e0cb: [f16 2 any crc=ac369767]
d2500aef: [f32 2 any crc=c734de8e]
9f7ee3b4: [i32 0x2x2 any any]
1a582b1b: [f16 0x2x2 any any]
b46b8021: [f32 0x2x2 any any]
3ec525af: raises
4a4fcb37: raises
b32f7335: raises
07d50119: raises
4a59f01c: raises
8a81b620: raises
327d1a69: raises
dd1fc738: raises
de456969: raises
