# Recorded from PyTorch 2.13 by scripts/record.
af3246fe: [bool 2x3x3 c crc=a85519c2]
f59b0b46: [u8 2x3x3 c crc=760deb0c]
e47a7b4e: [i8 2x3x3 c crc=f3ca3015]
bc94f5f5: [i16 2x3x3 c crc=6ced67ba]
9fcc61dc: [i32 2x3x3 c crc=8419145d]
455dc975: [i64 2x3x3 c crc=3d77b6cc]
99f27244: [f16 2x3x3 c crc=76dba7cd]
6ceba844: [bf16 2x3x3 c crc=1b6896b4]
baaae66d: [f32 2x3x3 c crc=43e3b923]
603b4ec4: [f64 2x3x3 c crc=a95fdea0]
10a7993d: [c32 2x3x3 c crc=d7952b0b]
ca363194: [c64 2x3x3 c crc=6a15a303]
a066a3fa: [c128 2x3x3 c crc=b4509d59]
ef7128b9: [f32 2x3x3 c crc=c28fd4f8]
d5fca946: [f16 2x3x3 c crc=3fa9ca37]
8ac8b37d: [f32 2x3x3 c crc=aac8609e]
ceaf527b: [i32 2x5x64 c crc=c9df78e1]
8d572529: [f16 2x5x64 c crc=71cc3f1b]
6f9655c1: [f32 2x5x64 c crc=42a46c0b]
36c390ae: [i32 33x7x2 c crc=c6eb0069]
12af6dab: [f16 33x7x2 c crc=5435c1fe]
0ef7f17e: [f32 33x7x2 c crc=c2d287a1]
5a17b31b: [i32 2 c crc=02c8085b]
a43d08fc: [f16 2 c crc=642b7a63]
53b1a8a0: [f32 2 c crc=f5af793c]
ac411cc6: [i32 0x2x2 c any]
97fb8434: [f16 0x2x2 c any]
f0a970b9: [f32 0x2x2 c any]
2cffe58a: [f64 2x2 c crc=cadc7e81]
9b329ec9: [f64 2x2 c crc=9d0444b9]
777ec34b: [f64 2x2 c crc=2b5519d9]
d7866764: raises
2dd2982a: raises
fb96f523: raises
2aac6cb7: raises
69541be5: raises
8b956b0d: raises
