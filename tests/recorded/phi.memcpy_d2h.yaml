# Recorded from Paddle 3.3 by scripts/record.
b268d40c: [bool 3x67 any crc=73d70e49]
b7ee52f0: [u8 3x67 any crc=ecf73f98]
1e5fd915: [i8 3x67 any crc=44c16135]
3f02eefc: [i16 3x67 any crc=1210c9ca]
46081235: [i32 3x67 any crc=234f2609]
27ffe444: [i64 3x67 any crc=97485693]
d7962a5d: [f16 3x67 any crc=07ff6d2f]
a09214e3: [bf16 3x67 any crc=5b4c083c]
ae9cd694: [f32 3x67 any crc=28d116f8]
cf6b20e5: [f64 3x67 any crc=3904c973]
403f9734: no kernel
21c86145: [c64 3x67 any crc=70e917da]
4ae6085e: [c128 3x67 any crc=e42170ad]
d3cf2d43: [f32 3x67 any crc=d1812c3f]
74255a29: [f16 3x67 any crc=69819193]
35f90cf1: [f32 3x67 any crc=4d8b47f7]
38880d2e: raises
d7ead07f: raises
d4b07e2e: raises
