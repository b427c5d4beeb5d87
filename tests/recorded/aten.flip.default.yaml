# Recorded from PyTorch 2.13 by scripts/record.
a1a4196d: [bool 2x3x4 c crc=3cdd7ae2]
15aa21dc: [u8 2x3x4 c crc=8ddc062d]
c56386a0: [i8 2x3x4 c crc=a07eadc1]
1c94814b: [i16 2x3x4 c crc=ea1d9b91]
fe55f1a3: [i32 2x3x4 c crc=f645e430]
d93647ff: [i64 2x3x4 c crc=5a966a30]
bdad86f1: [f16 2x3x4 c crc=3989f119]
91031c44: [bf16 2x3x4 c crc=7a113197]
5f6cf619: [f32 2x3x4 c crc=f0bc0196]
780f4045: [f64 2x3x4 c crc=fb03a3d5]
8954f6b0: no kernel
ae3740ec: [c64 2x3x4 c crc=c2bdb575]
2439a769: [c128 2x3x4 c crc=61cc1c68]
6ed83120: [f32 2x3x4 1x2x6 crc=f80d0bdb]
80ecf499: [f16 2x3x4 c crc=bf499d75]
08a57229: [f32 2x3x4 c crc=77a87f64]
6a38bcfe: [i32 5x64 c crc=0fe28847]
ddf5c7bd: [f16 5x64 c crc=a3e3b366]
31b99a3f: [f32 5x64 c crc=1e936fc1]
d80e27bb: [i32 3x1367 c crc=f7c72939]
c48d2404: [f16 3x1367 c crc=0206f48c]
d8e21fc8: [f32 3x1367 c crc=7dc3f285]
f6367062: [i32 2x8x3x3 72x1x24x8 crc=dda85d14]
d604c1b4: [f16 2x8x3x3 72x1x24x8 crc=398a1609]
8f6617ff: [f32 2x8x3x3 72x1x24x8 crc=e70c3ece]
7c75f7b9: [i32 2x3 c crc=e0bc1895]
31f906bc: [f16 2x3 c crc=b415f1c5]
f1214080: [f32 2x3 c crc=737105c3]
419a92ef: [i32 - c crc=5c4c9096]
bf3a0377: [f16 - c crc=06240272]
51cd02e3: [f32 - c crc=7688397c]
3bf1bdd3: [i32 0x3 c any]
4bd6c5ad: [f16 0x3 c any]
6479616c: [f32 0x3 c any]
29d37275: raises
72115f6b: raises
e0dfbecb: raises
977ccb73: raises
e75bb30d: raises
c8f417cc: raises
