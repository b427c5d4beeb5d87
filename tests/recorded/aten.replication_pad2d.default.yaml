# Recorded from PyTorch 2.13 by scripts/record.
ede12ccc: raises
b37cde64: [u8 2x7x13 c crc=42e19c3c]
759d877e: [i8 2x7x13 c crc=9216ec7c]
e2f2b44e: [i16 2x7x13 c crc=4033970a]
d60f031f: [i32 2x7x13 c crc=cd906a9b]
6aa211ec: [i64 2x7x13 c crc=34d05832]
0e51a0ec: [f16 2x7x13 c crc=e0a7011f]
fcd8e3c6: [bf16 2x7x13 c crc=f17a5051]
3aac17bd: [f32 2x7x13 c crc=5ad5fbd6]
8601054e: [f64 2x7x13 c crc=a51d4280]
6132e423: no kernel
dd9ff6d0: [c64 2x7x13 c crc=11a1f4ac]
c11f2cb4: [c128 2x7x13 c crc=519e4936]
6c7803b3: [f32 2x7x13 any crc=de491f79]
45c7aaac: [f16 2x7x13 c crc=21947893]
d1360334: [f32 2x7x13 c crc=dd3c2c3f]
77dd5e32: [i32 2x3x11x46 c crc=5bb9f36e]
94002e7e: [f16 2x3x11x46 c crc=62d9ddaf]
a706c569: [f32 2x3x11x46 c crc=ff795911]
13490482: [i32 0x2x4x4 c any]
6cc0d449: [f16 0x2x4x4 c any]
ef205765: [f32 0x2x4x4 c any]
cfc80469: [i32 2x3x6 c crc=9ec5fc62]
bf869c1b: [f16 2x3x6 c crc=451ad70b]
4923e2dc: [f32 2x3x6 c crc=490dc5f6]
f49c1432: raises
2cc2b7c1: raises
183f0090: raises
4abd57eb: raises
0c51cf5a: raises
caf32543: raises
507716d1: raises
537dd4b2: raises
88a2b06e: raises
2df43b99: raises
2bca2801: raises
0892bc28: raises
