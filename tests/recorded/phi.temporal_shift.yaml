# Recorded from Paddle 3.3 by scripts/record.
a165d072: no kernel
a358c3a2: no kernel
eb841128: no kernel
4b7d102e: no kernel
d9b3f18e: no kernel
d917864a: no kernel
8271dc90: [f16 6x4x2x1 any crc=65a5df3c]
3abbd112: [bf16 6x4x2x1 any crc=f910bb09]
10bf3d30: [f32 6x4x2x1 any crc=73c3eaea]
101b4af4: [f64 6x4x2x1 any crc=fa0fb8ea]
57bb795a: no kernel
571f0e9e: no kernel
b0ac2bb3: no kernel
ed2a49a6: [f32 6x4x2x1 any crc=601733a8]
ab5ebd45: no kernel
05831e9d: raises
48032449: raises
45965c6c: [f16 6x4x2x1 any crc=4fbeff08]
64052dc4: [f32 6x4x2x1 any crc=55d4175e]
413f8c7c: no kernel
bfeda919: [f16 4x10x3x40 any crc=b064913e]
fd7c69e1: [f32 4x10x3x40 any crc=ea46e3da]
c2de7c5a: no kernel
a9dabdeb: [f16 4x2x3x21 any crc=ac507903]
d5e705a6: [f32 4x2x3x21 any crc=cf1828b4]
853fcc26: no kernel
defde138: [f16 2x3x1x1 any crc=40b0297a]
4c330098: [f32 2x3x1x1 any crc=839c9e00]
10e4e8e6: no kernel
4b26c5f8: [f16 0x4x1x1 any any]
d9e82458: [f32 0x4x1x1 any any]
6601d1db: no kernel
3dc3fcc5: raises
af0d1d65: raises
137c5a23: no kernel
48be773d: raises
da70969d: raises
9c7c9e28: no kernel
2bb1e56b: raises
c7fdb8e9: raises
