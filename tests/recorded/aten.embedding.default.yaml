# Recorded from PyTorch 2.13 by scripts/record.
3643de76: [bool 3x5x24 c crc=05454523]
cc4bb546: [u8 3x5x24 c crc=bb1f583b]
89e3607c: [i8 3x5x24 c crc=597b793e]
563c9ca8: [i16 3x5x24 c crc=b1f5f448]
0f5e4ae3: [i32 3x5x24 c crc=281cfce3]
c5ec9157: [i64 3x5x24 c crc=9b828dfc]
2f6cfb35: [f16 3x5x24 c crc=d338d814]
addbb7d1: [bf16 3x5x24 c crc=31f05dad]
760e2d7e: [f32 3x5x24 c crc=612093bf]
bcbcf6ca: [f64 3x5x24 c crc=4b155431]
e8110dca: [c32 3x5x24 c crc=63c89530]
22a3d67e: [c64 3x5x24 c crc=b1d15c95]
48cc3e64: [c128 3x5x24 c crc=a276c7de]
dc77de43: [f32 3x5x24 c crc=547b268a]
147668b9: [i32 3x5x24 c crc=f46c7bd1]
ad1ec88b: [f16 3x5x24 c crc=e6083964]
75327020: [f32 3x5x24 c crc=76177bdd]
39b4fc0b: [i32 3x5x24 c crc=659a070e]
6105a533: [f16 3x5x24 c crc=0c66c9e5]
a11bb5a2: [f32 3x5x24 c crc=4b255058]
e3ce87b9: [f16 3x5x24 c crc=b124b82a]
8e4b1e6e: [f32 3x5x24 c crc=0d015a72]
516d9b22: [f32 3x5x24 c crc=ddde2055]
244eb6e8: [i32 3 c crc=2308bac5]
ff3b4d54: [f16 3 c crc=fa138001]
ddce7ebb: [f32 3 c crc=6cb2046e]
d6977682: [i32 2x0x3 c any]
ed2dee70: [f16 2x0x3 c any]
8a7f1afd: [f32 2x0x3 c any]
e53aefa3: raises
273665ff: raises
17a16f25: raises
e5616b43: raises
b6efde34: raises
f1ee35a0: raises
