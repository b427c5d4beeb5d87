# Recorded from Paddle 3.3 by scripts/record.
c56fe49a: [bool 3x67 any crc=2b56c24f]
c0e96266: [u8 3x67 any crc=2be1fea7]
6958e983: [i8 3x67 any crc=73b8a8f7]
4805de6a: [i16 3x67 any crc=79c41f30]
310f22a3: [i32 3x67 any crc=824d68ed]
50f8d4d2: [i64 3x67 any crc=6a2a609d]
a0911acb: [f16 3x67 any crc=82680cf9]
d7952475: [bf16 3x67 any crc=dc494322]
d99be602: [f32 3x67 any crc=fda6cee7]
b86c1073: [f64 3x67 any crc=1dbdce7b]
3738a7a2: no kernel
56cf51d3: [c64 3x67 any crc=584a55c2]
3de138c8: [c128 3x67 any crc=610c848c]
a4c81dd5: [f32 3x67 any crc=6eb8f9e2]
03226abf: [f16 3x67 any crc=69819193]
42fe3c67: [f32 3x67 any crc=4d8b47f7]
d1eba81b: raises
3e89754a: raises
3dd3db1b: raises
