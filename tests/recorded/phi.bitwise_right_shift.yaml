# Recorded from Paddle 3.3 by scripts/record.
690b4732: no kernel
489bc2c4: [u8 2x3x2 any crc=50f895ac]
beba3875: [i8 2x3x2 any crc=fedff2bd]
95035366: [i16 2x3x2 any crc=c9bfda0e]
d202b8f2: [i32 2x3x2 any crc=d13d8cdb]
e57d4bf4: [i64 2x3x2 any crc=45756c60]
818c0d85: no kernel
9e308825: no kernel
c68de611: no kernel
f1f21517: no kernel
b17d2824: [i64 2x3x2 any crc=57e3401c]
a03a1beb: [i32 2x3x2 any crc=cbdd50ca]
496ec12d: [i64 2x3x2 any crc=072c6f10]
2a7d4054: [i64 - any crc=6522df69]
5ce6a8e8: [i64 0x3 any any]
df8bf844: [i32 3x1367 any crc=17e7f26f]
e8f40b42: [i64 3x1367 any crc=e937448a]
93b9c893: no kernel
b36f8c74: [i64 2x8x3x3 any crc=624bb72b]
6352003b: [i64 2x8x3x3 any crc=4e8f9a93]
aed806f9: [i64 5 any crc=8cd04c73]
2bfda174: [u8 8x8 any crc=ef2043ae]
e50ed8c4: [i8 8x8 any crc=cd518a64]
f28b7552: [i16 8x8 any crc=5eb2a24d]
1a9a4646: [i32 8x8 any crc=87702d31]
71ebae8d: [i64 8x8 any crc=b48a5bec]
298a851a: [i32 2x2 any crc=9b2599a5]
97dfe01d: [i64 5x64 any crc=b8abebf8]
431cdf1c: [i64 5x64 any crc=ac9a0e9a]
471089f1: [i64 2x3x4 any crc=d9c9324e]
e587a287: [i64 3 any crc=98bb16b7]
857e48e8: raises
7e21dbe8: no kernel
5709c13c: no kernel
7a0f3bca: no kernel
46d7f2a8: no kernel
7eccd5c6: raises
5f0f358b: raises
27aa5760: raises
41aba4d3: raises
020ad729: no kernel
b1d67c90: no kernel
0ef171ca: raises
0f508c3e: [i64 3 any crc=a3c1ca20]
e00ee6f0: no kernel
b5a01260: no kernel
3fcaea47: no kernel
3c480468: no kernel
65a668bc: [i32 8 any crc=d152ef9d]
782fd53e: [i64 8 any crc=b8b1fda1]
