# Recorded from PyTorch 2.13 by scripts/record.
33a25355: [bool 2x1 6x1 crc=41d912ff @0, bool 2x0 6x1 any @1, bool 2x3 6x1 crc=0c5b28a7 @1, bool 2x2 6x1 crc=8121e30f @4]
690b1eed: [u8 2x1 6x1 crc=2b6e5fc9 @0, u8 2x0 6x1 any @1, u8 2x3 6x1 crc=957689e5 @1, u8 2x2 6x1 crc=2e0351c4 @4]
78ea6ee5: [i8 2x1 6x1 crc=ffa2681b @0, i8 2x0 6x1 any @1, i8 2x3 6x1 crc=0eb9ad5a @1, i8 2x2 6x1 crc=cfa89471 @4]
2004e05e: [i16 2x1 6x1 crc=883ff0bd @0, i16 2x0 6x1 any @1, i16 2x3 6x1 crc=9ffbf14d @1, i16 2x2 6x1 crc=9e6cfd18 @4]
035c7477: [i32 2x1 6x1 crc=0c78b796 @0, i32 2x0 6x1 any @1, i32 2x3 6x1 crc=7f63b627 @1, i32 2x2 6x1 crc=155a0550 @4]
d9cddcde: [i64 2x1 6x1 crc=e1478384 @0, i64 2x0 6x1 any @1, i64 2x3 6x1 crc=d6a7e075 @1, i64 2x2 6x1 crc=d29e6ee8 @4]
056267ef: [f16 2x1 6x1 crc=02329dbe @0, f16 2x0 6x1 any @1, f16 2x3 6x1 crc=b9f85172 @1, f16 2x2 6x1 crc=c24184f5 @4]
f07bbdef: [bf16 2x1 6x1 crc=e2ab4b38 @0, bf16 2x0 6x1 any @1, bf16 2x3 6x1 crc=4a0128dd @1, bf16 2x2 6x1 crc=766a0d2a @4]
263af3c6: [f32 2x1 6x1 crc=c37b0ae1 @0, f32 2x0 6x1 any @1, f32 2x3 6x1 crc=245152e0 @1, f32 2x2 6x1 crc=bec647cd @4]
fcab5b6f: [f64 2x1 6x1 crc=d691b136 @0, f64 2x0 6x1 any @1, f64 2x3 6x1 crc=292c84a6 @1, f64 2x2 6x1 crc=80ad35c4 @4]
8c378c96: [c32 2x1 6x1 crc=bbd9d5cc @0, c32 2x0 6x1 any @1, c32 2x3 6x1 crc=3adcee09 @1, c32 2x2 6x1 crc=f2b290b7 @4]
56a6243f: [c64 2x1 6x1 crc=1d16054d @0, c64 2x0 6x1 any @1, c64 2x3 6x1 crc=3fc14214 @1, c64 2x2 6x1 crc=5253c1cb @4]
3cf6b651: [c128 2x1 6x1 crc=bf64ab3c @0, c128 2x0 6x1 any @1, c128 2x3 6x1 crc=a0774213 @1, c128 2x2 6x1 crc=6110b66d @4]
c948d08d: [f32 2x1 1x2 crc=cd43491d @0, f32 2x0 1x2 any @2, f32 2x3 1x2 crc=5e3aa71e @2, f32 2x2 1x2 crc=56adcf29 @8]
8e5560e7: [f16 2x1 6x1 crc=954f612b @0, f16 2x0 6x1 any @1, f16 2x3 6x1 crc=f66b3a43 @1, f16 2x2 6x1 crc=70c14bf5 @4]
0ee4195e: [f32 2x1 6x1 crc=73a3a8af @0, f32 2x0 6x1 any @1, f32 2x3 6x1 crc=a6b67a28 @1, f32 2x2 6x1 crc=3d031855 @4]
1b8ea72e: []
8a109f46: []
f31a638f: []
3054d012: raises
73aca740: raises
916dd7a8: raises
71f265ac: raises
f4d4ad03: raises
5ae70639: raises
d3183463: raises
cf9b37dc: raises
d3f40c10: raises
