# Recorded from PyTorch 2.13 by scripts/record.
5cfff9e2: [bool 2x3x4 c crc=a3c1ca20 @0]
59797f1e: [u8 2x3x4 c crc=63e39a74 @0]
f0c8f4fb: [i8 2x3x4 c crc=ea318b65 @0]
d195c312: [i16 2x3x4 c crc=23847342 @0]
a89f3fdb: [i32 2x3x4 c crc=97ce94f7 @0]
c968c9aa: [i64 2x3x4 c crc=a57e1621 @0]
390107b3: [f16 2x3x4 c crc=901331cf @0]
4e05390d: [bf16 2x3x4 c crc=f1de15e0 @0]
400bfb7a: [f32 2x3x4 c crc=ac36bcc8 @0]
21fc0d0b: [f64 2x3x4 c crc=80d4ae22 @0]
aea8bada: [c32 2x3x4 c crc=3095485a @0]
cf5f4cab: [c64 2x3x4 c crc=ebcbdd5d @0]
a47125b0: [c128 2x3x4 c crc=96703ff4 @0]
9a422dd4: [f32 2x3x4 1x2x6 crc=a880bd99 @0]
bb3be455: [f16 2x3x4 c crc=f288b395 @0]
5094c2e3: [f32 2x3x4 c crc=baf465ae @0]
8698a32f: no kernel
69fa7e7e: no kernel
6aa0d02f: no kernel
8a723f1d: [i32 3x1367 c crc=d5a2cca2 @0]
1bec0775: [f16 3x1367 c crc=76ba30de @0]
62e6fbbc: [f32 3x1367 c crc=0c54fd37 @0]
aae7d59f: [i32 3 c crc=bf8eaee3 @0]
458508ce: [f16 3 c crc=af5582f8 @0]
46dfa69f: [f32 3 c crc=00248960 @0]
87673b0a: raises
30aa4049: raises
dce61dcb: raises
6fa0031b: no kernel
732300a4: no kernel
6f4c3b68: no kernel
eb75740c: no kernel
155fcfeb: no kernel
e2d36fb7: no kernel
0c2be06f: no kernel
41a7116a: no kernel
817f5756: no kernel
925a2f07: no kernel
177ce7a8: no kernel
b94f4c92: no kernel
