# Recorded from PyTorch 2.13 by scripts/record.
45795564: [bool 2x3x2x2 c crc=5aefecbd @0]
2736470c: [u8 2x3x2x2 c crc=d11224d4 @0]
1f1d5d8c: [i8 2x3x2x2 c crc=980e1f54 @0]
48574a7c: [i16 2x3x2x2 c crc=0bd0410a @0]
2f05bef1: [i32 2x3x2x2 c crc=6c1e80b9 @0]
df5f8341: [i64 2x3x2x2 c crc=6b1650e9 @0]
14bf2603: [f16 2x3x2x2 c crc=d8c22fd9 @0]
59ed4ac6: [bf16 2x3x2x2 c crc=91c681fb @0]
73edd28e: [f32 2x3x2x2 c crc=cbb34948 @0]
83b7ef3e: [f64 2x3x2x2 c crc=2e0dcab9 @0]
f1650b64: [c32 2x3x2x2 c crc=bfd1a075 @0]
013f36d4: [c64 2x3x2x2 c crc=8af0ad81 @0]
d9cb4115: [c128 2x3x2x2 c crc=0bf7489c @0]
bc14e64a: [f32 2x3x2x2 1x2x12x6 crc=731539f5 @0]
7c115100: [f16 2x3x2x2 c crc=effe0f78 @0]
51475ac8: [f32 2x3x2x2 c crc=8311004d @0]
dae48e95: raises
896a3be2: raises
ce6bd076: raises
af5d0ed4: [i32 - c crc=55f63774 @0]
51fd9f4c: [f16 - c crc=c73a75d4 @0]
bf0a9ed8: [f32 - c crc=96f2f5d6 @0]
