# Recorded from PyTorch 2.13 by scripts/record.
d3a91e71: [bool 2x3x3 21x6x1 crc=cab74c41 @3]
8756d9dd: [u8 2x3x3 21x6x1 crc=68086521 @3]
3bc67b3d: [i8 2x3x3 21x6x1 crc=c12e914c @3]
bf538388: [i16 2x3x3 21x6x1 crc=1564cf71 @3]
4876d53e: [i32 2x3x3 21x6x1 crc=e73e48d4 @3]
a1220ff8: [i64 2x3x3 21x6x1 crc=c271edb5 @3]
8644bf14: [f16 2x3x3 21x6x1 crc=fbbdb568 @3]
508da079: [bf16 2x3x3 21x6x1 crc=71e14eec @3]
7161e9a2: [f32 2x3x3 21x6x1 crc=ba5495d0 @3]
98353364: [f64 2x3x3 21x6x1 crc=999f5e93 @3]
666cfdd6: [c32 2x3x3 21x6x1 crc=950bc8f9 @3]
8f382710: [c64 2x3x3 21x6x1 crc=26ddf8e3 @3]
bd8a1eac: [c128 2x3x3 21x6x1 crc=72d81708 @3]
5e5e34f1: [f32 2x3x3 1x4x14 crc=5edbb52b @2]
7b307ce2: [f16 2x3x3 21x6x1 crc=08be885e @3]
500c32f4: [f32 2x3x3 21x6x1 crc=e1f1662a @3]
431c9493: [i32 5x2 c crc=f7fc902e @0]
409f3545: [f16 5x2 c crc=e9fc3f9c @0]
3f83e4b2: [f32 5x2 c crc=2f450ad0 @0]
383184bf: [i32 2 3 crc=1ab8aeac @0]
1c5d79ba: [f16 2 3 crc=a3661803 @0]
0005e56f: [f32 2 3 crc=0089cc5d @0]
5784b3e4: [i32 0 c any @4]
0c469efa: [f16 0 c any @4]
9e887f5a: [f32 0 c any @4]
08f9953b: raises
7c737ba3: raises
8513c3a1: raises
81807d5b: raises
be4024eb: raises
0f6a1a61: raises
