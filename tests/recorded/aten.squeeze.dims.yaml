# Recorded from PyTorch 2.13 by scripts/record.
b5f60c43: [bool 1x3x1x2 c crc=b1c2a1a3 @0]
3327e384: [u8 1x3x1x2 c crc=a0686258 @0]
3e025568: [i8 1x3x1x2 c crc=2d5b8c5b @0]
d7c1095c: [i16 1x3x1x2 c crc=a310ef33 @0]
01856455: [i32 1x3x1x2 c crc=d5afa869 @0]
9d8cc68b: [i64 1x3x1x2 c crc=49e2a3bc @0]
fbd19b1b: [f16 1x3x1x2 c crc=6ecd8ae9 @0]
f8dfb31a: [bf16 1x3x1x2 c crc=899f629a @0]
2d95f612: [f32 1x3x1x2 c crc=8969047a @0]
b19c54cc: [f64 1x3x1x2 c crc=a40f31a3 @0]
80b57a10: [c32 1x3x1x2 c crc=80dd7983 @0]
1cbcd8ce: [c64 1x3x1x2 c crc=7e60b055 @0]
5984379e: [c128 1x3x1x2 c crc=39ef7534 @0]
cee893e9: [f32 1x3x1x2 1x1x3x3 crc=afdd681e @0]
8ddb26e1: [f16 1x3x1x2 c crc=ff77df73 @0]
55f79e4a: [f32 1x3x1x2 c crc=0d504d9f @0]
2b81cfa7: [i32 1x3x2 c crc=b49284ec @0]
ba1ff7cf: [f16 1x3x2 c crc=242b9144 @0]
c3150b06: [f32 1x3x2 c crc=eca6aad6 @0]
0c5c6e16: [i32 3x1x2 c crc=a8873049 @0]
897aa6b9: [f16 3x1x2 c crc=4d4187b4 @0]
27490d83: [f32 3x1x2 c crc=c17355e8 @0]
c0f9149f: [i32 1x3 c crc=ee571957 @0]
8d75e59a: [f16 1x3 c crc=d1e351a2 @0]
4dada3a6: [f32 1x3 c crc=5cf9002f @0]
166b5a2b: [i32 - c crc=042f80c0 @0]
62e1b4b3: [f16 - c crc=bddcfc00 @0]
9b810cb1: [f32 - c crc=41699d92 @0]
ebd4475c: raises
a658b659: raises
6680f065: raises
08166f77: [i32 1x3 c crc=f515b07a @0]
36863217: [f16 1x3 c crc=a9b4249c @0]
54aca368: [f32 1x3 c crc=a798de18 @0]
e6b1a469: raises
fa32a7d6: raises
e65d9c1a: raises
