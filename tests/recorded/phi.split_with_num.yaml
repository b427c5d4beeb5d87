# Recorded from Paddle 3.3 by scripts/record.
18ff5737: [bool 2x2 any crc=399d846a, bool 2x2 any crc=eeff88ef, bool 2x2 any crc=4e9ab4fc]
487f8df4: [u8 2x2 any crc=937b0a6f, u8 2x2 any crc=bef9f782, u8 2x2 any crc=d6c17230]
269b4c53: [i8 2x2 any crc=1c0a7f8e, i8 2x2 any crc=01e0a525, i8 2x2 any crc=ea0f3abf]
d57832b3: no kernel
c917097f: [i32 2x2 any crc=8dafcb7e, i32 2x2 any crc=76cd0349, i32 2x2 any crc=975b1272]
6d60cd7f: [i64 2x2 any crc=22fb51b3, i64 2x2 any crc=466f0f3a, i64 2x2 any crc=be531bed]
d5940ac0: [f16 2x2 any crc=c625343c, f16 2x2 any crc=ac7e6412, f16 2x2 any crc=c0bd5120]
a23c87f7: [bf16 2x2 any crc=2b3ba21d, bf16 2x2 any crc=f7e82de3, bf16 2x2 any crc=d4d9644d]
c9fb310c: [f32 2x2 any crc=ff334c99, f32 2x2 any crc=cfb056a8, f32 2x2 any crc=e7a04e0b]
6d8cf50c: [f64 2x2 any crc=4cb81f40, f64 2x2 any crc=ac8004e8, f64 2x2 any crc=b33005ad]
7f7024e2: no kernel
db07e0e2: no kernel
d00fcaec: no kernel
22f56457: [f32 2x2 any crc=7a3c1615, f32 2x2 any crc=1ecc4d12, f32 2x2 any crc=afa91242]
f656a748: [f16 2x2 any crc=d63cf7b0, f16 2x2 any crc=19a6cc25, f16 2x2 any crc=70c14bf5]
d1d3ba7c: [f32 2x2 any crc=8081b8ad, f32 2x2 any crc=cd565f93, f32 2x2 any crc=3d031855]
96ea96b5: [i32 0x2 any any, i32 0x2 any any]
8a69950a: [f16 0x2 any any, f16 0x2 any any]
9606aec6: [f32 0x2 any any, f32 0x2 any any]
de13004b: raises
ae347835: raises
819bdcf4: raises
d7f8a031: raises
a7dfd84f: raises
88707c8e: raises
e3efca98: raises
ae633b9d: raises
6ebb7da1: raises
