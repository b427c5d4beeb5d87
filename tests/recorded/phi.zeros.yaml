# Recorded from Paddle 3.3 by scripts/record.
ed217475: [bool 2x3 any crc=b1c2a1a3]
cdc56db7: [u8 2x3 any crc=b1c2a1a3]
30727b2d: [i8 2x3 any crc=b1c2a1a3]
a90089a5: [i16 2x3 any crc=7bd5c66f]
5e8c29f9: [i32 2x3 any crc=a3c1ca20]
6e9f844c: [i64 2x3 any crc=f288b395]
a0a6921e: [f16 2x3 any crc=7bd5c66f]
4ddcb005: [bf16 2x3 any crc=7bd5c66f]
572a3242: [f32 2x3 any crc=a3c1ca20]
67399ff7: [f64 2x3 any crc=f288b395]
50483b2b: no kernel
605b969e: [c64 2x3 any crc=f288b395]
8591d12c: [c128 2x3 any crc=baf465ae]
50123c9c: [f32 2x3 any crc=a3c1ca20]
c4066dec: [f64 2x3 any crc=f288b395]
cf5a2ad1: [i64 2x3 any crc=f288b395]
8a3e6c37: [bool 2x3 any crc=b1c2a1a3]
82e225d7: [i32 - any crc=2144df1c]
d0c06ef7: [f16 - any crc=41d912ff]
61f72e1e: [f32 - any crc=2144df1c]
f60a9868: [i32 0x3 any any]
0820238f: [f16 0x3 any any]
ffac83d3: [f32 0x3 any any]
1925b245: raises
6daf5cdd: raises
94cfe4df: raises
