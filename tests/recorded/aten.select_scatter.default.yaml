# Recorded from PyTorch 2.13 by scripts/record.
441b27da: [bool 2x3x4 c crc=e99ba86e]
606a64ee: [u8 2x3x4 c crc=0a3d4abf]
f8b68e3b: [i8 2x3x4 c crc=8214e966]
f5870f81: [i16 2x3x4 c crc=dc4d2066]
46a3e46f: [i32 2x3x4 c crc=1dac4b1e]
e16b1284: [i64 2x3x4 c crc=d206b691]
7b85a39d: [f16 2x3x4 c crc=fbb5b2fe]
1d836d4e: [bf16 2x3x4 c crc=cfeb93ec]
c8a14873: [f32 2x3x4 c crc=705face6]
6f69be98: [f64 2x3x4 c crc=7bb6d647]
b2a0d387: [c32 2x3x4 c crc=628b3f96]
1568256c: [c64 2x3x4 c crc=a3a79fa2]
f017fb7d: [c128 2x3x4 c crc=48c757af]
126c5b85: [f32 2x3x4 1x2x6 crc=8fa9622c]
9f6b72d7: [f16 2x3x4 c crc=effe0f78]
486a5b22: [f32 2x3x4 c crc=8311004d]
aa41aa5e: [i32 5 c crc=9e47df9c]
499cda12: [f16 5 c crc=bb94d1aa]
7a9a3105: [f32 5 c crc=1ea02e21]
72e05ac4: [i32 2x3 2x8 crc=61c7f9ab]
ceeddd1f: [f16 2x3 2x8 crc=bada71da]
c6fcdd8a: [f32 2x3 2x8 crc=ad2bd611]
7390ac7c: [i32 2x3 c crc=f8d2fa72]
cf9d2ba7: [f16 2x3 c crc=23338102]
c78c2b32: [f32 2x3 c crc=57d676f3]
749f01d6: raises
0b16d11d: raises
88f65231: raises
275826e0: raises
58d1f62b: raises
db317507: raises
