# Recorded from PyTorch 2.13 by scripts/record.
0065e03b: [bool 2x8x3x3 c crc=b4bfd9f1 @0]
22ac7f61: [u8 2x8x3x3 c crc=bf0d273b @0]
ad0d8143: [i8 2x8x3x3 c crc=3bbd85c6 @0]
bf142c89: [i16 2x8x3x3 c crc=33cc3372 @0]
4674948b: [i32 2x8x3x3 c crc=5f9318f0 @0]
a87f1c2e: [i64 2x8x3x3 c crc=be2eae43 @0]
32fe7a13: [f16 2x8x3x3 c crc=56fe2b4f @0]
443a5daf: [bf16 2x8x3x3 c crc=87873d19 @0]
cb9ec211: [f32 2x8x3x3 c crc=80abbd47 @0]
25954ab4: [f64 2x8x3x3 c crc=d9148780 @0]
0617f258: [c32 2x8x3x3 c crc=6fac54aa @0]
e81c7afd: [c64 2x8x3x3 c crc=73fba235 @0]
cb20d92e: [c128 2x8x3x3 c crc=8a68dc77 @0]
08c15a08: [f32 2x8x3x3 c crc=beb07e56]
8a44dee2: [f32 2x8x3x3 c crc=03689b6a @0]
71003cc5: [f32 2x8x3x3 c crc=6dfa0e9e @0]
d5b38304: [f32 2x8x3x3 72x1x24x8 crc=267fa5d9]
0b35b972: [f16 2x8x3x3 c crc=cf5601c1 @0]
7ed8d253: [f32 2x8x3x3 c crc=91ba55cb @0]
7ec14ba4: [i32 4x6 c crc=359a9e07]
2d49620c: [f16 4x6 c crc=6ba5fd22]
be27cf65: [f32 4x6 c crc=7e8eba95]
3c2753bc: [i32 4x1 1x9 crc=b4719a71 @0]
6faf7a14: [f16 4x1 1x9 crc=6066c0f4 @0]
fcc1d77d: [f32 4x1 1x9 crc=a1e17bb6 @0]
230038bb: raises
ee1dc600: raises
d0e15e70: raises
c6dc3574: raises
25014538: raises
1607ae2f: raises
