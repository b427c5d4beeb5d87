# Recorded from Paddle 3.3 by scripts/record.
565c74f1: [bool 3x2x8 any crc=662ca231]
510a27ef: [u8 3x2x8 any crc=89989064]
268368c2: [i8 3x2x8 any crc=1e5d2fd9]
99907f6e: [i16 3x2x8 any crc=5eeb326d]
487b2312: [i32 3x2x8 any crc=3d3aae01]
40621de3: [i64 3x2x8 any crc=85a0c06e]
154f4667: [f16 3x2x8 any crc=9e03b0c9]
aaf76331: [bf16 3x2x8 any crc=0591bef6]
c4a41a1b: [f32 3x2x8 any crc=d3bf8ea7]
ccbd24ea: [f64 3x2x8 any crc=ce8a27be]
bf110d1c: no kernel
b70833ed: [c64 3x2x8 any crc=b2f25922]
68c0dbfc: [c128 3x2x8 any crc=3193ec25]
af69999d: [f32 3x2x8 any crc=9997968b]
98e09cac: [f16 3x2x8 any crc=f839eacb]
c09da0b9: [f32 3x2x8 any crc=4738ef97]
6f76a5ac: [f32 3x2x8 any crc=178c932b]
600e9cf1: [i32 7 any crc=99cc8bc8]
3c70eb0b: [f16 7 any crc=95e4139c]
6c4b66af: [f32 7 any crc=0346c920]
95d99782: [i32 2 any crc=41a41001]
1d7f10c7: [f16 2 any crc=8137edd3]
9c8c8630: [f32 2 any crc=7ffb428a]
c314d279: [i32 - any crc=bc93e7a5]
909a670e: [f16 - any crc=35dccbdb]
d79b8c9a: [f32 - any crc=6750a2f4]
48b86f1f: [i32 2x3x2 any crc=34e9250c]
d9265777: [f16 2x3x2 any crc=3bc81c4c]
a02cabbe: [f32 2x3x2 any crc=08e199f3]
2b630d3e: [i32 0x2 any any]
bafd3556: [f16 0x2 any any]
c3f7c99f: [f32 0x2 any any]
2dbba6e0: raises
f6ce5d5c: raises
d43b6eb3: raises
22fd37b1: raises
399e8ddb: raises
a29c79c7: raises
d2f352f1: raises
7c2ef129: raises
31aecbfd: raises
