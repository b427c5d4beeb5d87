# Recorded from Paddle 3.3 by scripts/record.
08b409fc: no kernel
dcaa17fd: no kernel
9156ac15: no kernel
3023b163: no kernel
afb99109: no kernel
6aee5b52: no kernel
d0d6d9f4: [f16 3x5x24 any crc=21a3d0bb]
fea7c10c: [bf16 3x5x24 any crc=c65d7084]
4f4cf99e: [f32 3x5x24 any crc=b8cb7f71]
8a1b33c5: [f64 3x5x24 any crc=aef809e1]
a630dc2c: no kernel
63671677: [c64 3x5x24 any crc=1a5709bd]
c9fa35bb: [c128 3x5x24 any crc=b08c23dc]
f0ee196c: [f32 3x5x24 any crc=79df8713]
a603e3a8: [f16 3x5x24 any crc=258d5339]
daf54dd9: [f32 3x5x24 any crc=9e94ddfa]
95dd5137: [f32 3x5x24 any crc=3db6f1a3]
0c9cab10: no kernel
1d21adcb: [f16 3x3 any crc=d3aabdbe]
9d4cdb00: [f32 3x3 any crc=a3c34af1]
eccf415a: no kernel
6469c61f: [f16 3 any crc=53f29f4c]
e59a50e8: [f32 3 any crc=4efb14ff]
d5e5516d: no kernel
d92cc385: raises
eb774fe5: raises
