# Recorded from PyTorch 2.13 by scripts/record.
d114d52e: [bool 2x3x4 0x1x0 crc=e551fda3 @0]
651aed9f: [u8 2x3x4 0x1x0 crc=541c8fca @0]
b5d34ae3: [i8 2x3x4 0x1x0 crc=95b804a0 @0]
6c244d08: [i16 2x3x4 0x1x0 crc=f2b2871c @0]
8ee53de0: [i32 2x3x4 0x1x0 crc=b4c49b80 @0]
a9868bbc: [i64 2x3x4 0x1x0 crc=06fcb505 @0]
cd1d4ab2: [f16 2x3x4 0x1x0 crc=5bf24c4a @0]
e1b3d007: [bf16 2x3x4 0x1x0 crc=3553d4d2 @0]
2fdc3a5a: [f32 2x3x4 0x1x0 crc=c1428265 @0]
08bf8c06: [f64 2x3x4 0x1x0 crc=baf905b2 @0]
f9e43af3: [c32 2x3x4 0x1x0 crc=7337be7c @0]
de878caf: [c64 2x3x4 0x1x0 crc=9d4ba32d @0]
54896b2a: [c128 2x3x4 0x1x0 crc=453c9736 @0]
e29a0e1a: [f32 2x3x4 0x1x0 crc=4262eb0b @0]
622043be: [i32 2x3x4 0x1x0 crc=fa1630ae @0]
ea86c4fb: [f16 2x3x4 0x1x0 crc=cb78e345 @0]
6b75520c: [f32 2x3x4 0x1x0 crc=c1b9982a @0]
9d43b1fd: [f16 2x3x4 0x1x0 crc=fc2039a5 @0]
150a374d: [f32 2x3x4 0x1x0 crc=e1397ed1 @0]
abe4e1ae: [i32 1x1x3x2 c crc=cccdc6fb @0]
ed08791f: [f16 1x1x3x2 c crc=a52a7e7b @0]
2baa9306: [f32 1x1x3x2 c crc=2df695cb @0]
37e8b0d6: [i32 2x0 0x0 any @0]
7a6441d3: [f16 2x0 0x0 any @0]
babc07ef: [f32 2x0 0x0 any @0]
92aaeca2: raises
6c805745: raises
9b0cf719: raises
6734565d: raises
d0f92d1e: raises
3cb5709c: raises
3130964c: raises
4117ee32: raises
6eb84af3: raises
