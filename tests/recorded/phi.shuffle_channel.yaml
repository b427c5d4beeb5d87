# Recorded from Paddle 3.3 by scripts/record.
6be14d66: no kernel
ee4ab216: no kernel
618df281: no kernel
3b825a93: no kernel
38d8f4c2: no kernel
9ed899a4: no kernel
d7ba2993: [f16 2x6x2x3 any crc=54d79e92]
78078892: [bf16 2x6x2x3 any crc=5d918d2e]
d4e087c2: [f32 2x6x2x3 any crc=c80d9643]
72e0eaa4: [f64 2x6x2x3 any crc=8755c038]
39d854fd: no kernel
9fd8399b: no kernel
4c2d1654: no kernel
8d9f00e9: [f32 2x6x2x3 any crc=04b75ccd]
1099f44c: [f16 2x6x2x3 any crc=fe1a33f4]
97c56a3d: [f32 2x6x2x3 any crc=d7fc1145]
74e1e91c: no kernel
6862eaa3: [f16 1x12x4x8 any crc=e0dceb0d]
740dd16f: [f32 1x12x4x8 any crc=4636b8e2]
bda5e4a8: no kernel
f70cf21b: [f16 1x3x2x2 any crc=df009114]
cba53f20: [f32 1x3x2x2 any crc=e89aab91]
