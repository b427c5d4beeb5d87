# Recorded from Paddle 3.3 by scripts/record.
c8199e97: [bool 2x4 any crc=ab5be2ad, bool 2x4 any crc=5ca5728f, bool 2x4 any crc=09ede3e4]
4db261e7: [u8 2x4 any crc=d08488e9, u8 2x4 any crc=b09928d1, u8 2x4 any crc=1e904ddc]
c2752170: [i8 2x4 any crc=c2333fd3, i8 2x4 any crc=8202382c, i8 2x4 any crc=a1345214]
987a8962: [i16 2x4 any crc=7f918a04, i16 2x4 any crc=9fd0735e, i16 2x4 any crc=1959b072]
9b202733: [i32 2x4 any crc=1dc75092, i32 2x4 any crc=d146889a, i32 2x4 any crc=b58143d2]
3d204a55: [i64 2x4 any crc=6e9e78d1, i64 2x4 any crc=b055c939, i64 2x4 any crc=31221a06]
7442fa62: [f16 2x4 any crc=71fcbbe5, f16 2x4 any crc=b0838e92, f16 2x4 any crc=db202c8d]
dbff5b63: [bf16 2x4 any crc=54b7fe5a, bf16 2x4 any crc=f05bbed7, bf16 2x4 any crc=8f78fb9b]
77185433: [f32 2x4 any crc=97326d7f, f32 2x4 any crc=184a6957, f32 2x4 any crc=7667b761]
d1183955: [f64 2x4 any crc=43105fee, f64 2x4 any crc=8ee09196, f64 2x4 any crc=42b83e52]
9a20870c: no kernel
3c20ea6a: [c64 2x4 any crc=dd9a5a21, c64 2x4 any crc=ec81ef48, c64 2x4 any crc=ab12fc8e]
efd5c5a5: [c128 2x4 any crc=144c1b0b, c128 2x4 any crc=4149ba88, c128 2x4 any crc=702edfb8]
68ba7cf2: [f32 2x4 any crc=b4a7047c, f32 2x4 any crc=19d66cc1, f32 2x4 any crc=2a486740]
0a5e6814: [f16 2x4 any crc=919f3a94, f16 2x4 any crc=e7a10f7d, f16 2x4 any crc=919f3a94]
8d02f665: [f32 2x4 any crc=482f527c, f32 2x4 any crc=41457e0a, f32 2x4 any crc=482f527c]
f27e259d: [i32 - any crc=6228c746, i32 - any crc=4743989a, i32 - any crc=bc93e7a5]
040c5db5: [f16 - any crc=b5307f3b, f16 - any crc=8096bb59, f16 - any crc=cb170a2e]
040181f5: [f32 - any crc=f876ca33, f32 - any crc=43fd780b, f32 - any crc=75484a51]
0100fc6e: []
6eb3082e: []
4d157340: []
1ecb94dd: raises
e06b0545: raises
0e9c04d1: raises
b945ef77: raises
721b9ca2: raises
7fc7dca2: raises
