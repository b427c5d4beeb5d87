# Recorded from PyTorch 2.13 by scripts/record.
f2f2cfd4: [bool 2x3x2 c crc=f44f641f]
1a1c4c93: [u8 2x3x2 c crc=1e26155e]
5609b3d2: [i8 2x3x2 c crc=014b73a1]
1950d91a: [i16 2x3x2 c crc=a1356e54]
25f91421: [i32 2x3x2 c crc=30e9159a]
984de627: [i64 2x3x2 c crc=3383ea5a]
6f500292: raises
bf002436: raises
53f9cfa9: raises
ee4d3daf: raises
c749fa8c: [i64 2x3x2 1x2x6 crc=a56366e8]
4ac58866: [i64 - c crc=6fe7d670]
a2111b9d: [i64 0x3 c any]
fe352b91: [i32 3x1367 c crc=875e022b]
4381d997: [i64 3x1367 c crc=9241c4a7]
64cc1b86: raises
18052cd0: [i64 2x8x3x3 72x1x24x8 crc=784dacaa]
af790b3b: [i64 5 c crc=45f86c1c]
f3809a98: raises
8647a58f: raises
cf36e92c: raises
f19b0f3c: raises
5e695808: [u8 8 c crc=1ed34f56]
f9d1e71b: [i8 8 c crc=1ed34f56]
082cec32: [i16 8 c crc=f8c6eada]
1ebe639d: [i32 8 c crc=4d99b910]
eb2fe5fb: [i64 8 c crc=855cbff3]
a59d0969: [i32 2 c crc=33f170f2]
