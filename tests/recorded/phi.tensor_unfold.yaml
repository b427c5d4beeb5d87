# Recorded from Paddle 3.3 by scripts/record.
99b87df9: [bool 2x3x2x3 any crc=9edeb4f1]
24732cfb: [u8 2x3x2x3 any crc=91154d3f]
8da629af: [i8 2x3x2x3 any crc=f8d06da0]
b39256a6: [i16 2x3x2x3 any crc=1735dc3e]
3072d58a: [i32 2x3x2x3 any crc=0d21f297]
5c264f94: [i64 2x3x2x3 any crc=e8b948ea]
4ffb0541: [f16 2x3x2x3 any crc=95ef246e]
85456607: [bf16 2x3x2x3 any crc=171524ca]
cc1b866d: [f32 2x3x2x3 any crc=9ae0bdc9]
a04f1c73: [f64 2x3x2x3 any crc=70d3bc4d]
983cb730: no kernel
f4682d2e: [c64 2x3x2x3 any crc=34dc4909]
d671e383: [c128 2x3x2x3 any crc=fb30c578]
b1649018: [f32 2x3x2x3 any crc=851ef032]
66d03512: [f16 2x3x2x3 any crc=96281777]
16ee59b5: [f32 2x3x2x3 any crc=2205895d]
c9e51c70: [i32 1x2 any crc=d7ca9b75]
11bbbf83: [f16 1x2 any crc=d9e9bb61]
254608d2: [f32 1x2 any crc=c8c9315a]
452d7e28: [i32 6x0 any any]
16a55780: [f16 6x0 any any]
85cbfae9: [f32 6x0 any any]
2f0462d1: [i32 1 any crc=ed4a5011]
14befa23: [f16 1 any crc=b8ff7274]
73ec0eae: [f32 1 any crc=42c8bef9]
48330e6f: raises
1bbb27c7: raises
88d58aae: raises
36df9e83: raises
6557b72b: raises
f6391a42: raises
7d0d954e: raises
2e85bce6: raises
bdeb118f: raises
