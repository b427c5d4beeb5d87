# Recorded from PyTorch 2.13 by scripts/record.
430439b7: [bool 2x7x3 c crc=ff1627e0]
ee42a9bc: [u8 2x7x3 c crc=55499ab4]
4e3cf7a8: [i8 2x7x3 c crc=bde9c585]
7e8c2cf3: [i16 2x7x3 c crc=5c7c7dc3]
72ba5abd: [i32 2x7x3 c crc=23ee6a25]
9167df4b: [i64 2x7x3 c crc=cb10308a]
63aaece7: [f16 2x7x3 c crc=9b9d64e1]
a6987821: [bf16 2x7x3 c crc=0de5799e]
6f9c9aa9: [f32 2x7x3 c crc=3a9482a5]
8c411f5f: [f64 2x7x3 c crc=66e0539d]
d251d89a: [c32 2x7x3 c crc=3952838f]
318c5d6c: [c64 2x7x3 c crc=12b784ff]
d48eb4a8: [c128 2x7x3 c crc=6c2df69b]
0143b453: [f32 2x7x3 1x2x14 crc=10f90980]
e57cc3e1: [f16 2x7x3 c crc=d0302535]
9ce85e98: [f32 2x7x3 c crc=e5639c2b]
d7b30d1b: [i32 4x64 c crc=cfd83255]
944b7a49: [f16 4x64 c crc=b8ef7c56]
768a0aa1: [f32 4x64 c crc=e0febf1e]
dd2851ad: [i32 5 c crc=8483fd11]
ad66c9df: [f16 5 c crc=edcad21a]
5bc3b718: [f32 5 c crc=3621d154]
f86f5167: raises
be83c9d6: raises
782123cf: raises
a3b94f74: raises
269f87db: raises
88ac2ce1: raises
