# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=0b570658]
9865b6b0: [u8 2x3x2 any crc=3f293610]
31d43d55: [i8 2x3x2 any crc=04bf0177]
10890abc: [i16 2x3x2 any crc=bfb7d376]
6983f675: [i32 2x3x2 any crc=df9641f6]
08740004: [i64 2x3x2 any crc=1573b6be]
f81dce1d: no kernel
8f19f0a3: no kernel
811732d4: no kernel
e0e0c4a5: no kernel
925f50d3: [i64 2x3x2 any crc=dfb79d8f]
db78d04f: [i64 - any crc=a50ed1e6]
b7661bf7: [i64 0x3 any any]
640ab6c3: [i32 3x1367 any crc=3e3c9648]
05fd40b2: [i64 3x1367 any crc=570cb1f6]
8290b015: no kernel
2666a789: [i64 2x8x3x3 any crc=dcea48e7]
324bc58c: [i64 2x8x3x3 any crc=4ddcb45f]
65dc94a6: [i64 5 any crc=96f0e153]
8419fe48: [u8 8x8 any crc=46ebc56f]
86252a2d: [i8 8x8 any crc=46ebc56f]
d1fd6569: [i16 8x8 any crc=66350b5f]
eedd3f42: [i32 8x8 any crc=b4d0e483]
01e6744d: [i64 8x8 any crc=f5245501]
4c4f6946: [i32 2x2 any crc=15aa9e46]
195ac0d8: [i64 5x64 any crc=9fb7aba8]
ceff525a: [i64 5x64 any crc=aac8cf3e]
723a130c: [i64 2x3x4 any crc=f0e076d1]
6f136efb: [i64 3 any crc=27064c0a]
24621dc8: raises
5773afd7: no kernel
6609ca50: no kernel
b7c9656b: no kernel
2d9a939c: no kernel
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: no kernel
ea396140: no kernel
6ebece63: raises
d213dc90: [i64 3 any crc=6234572e]
6dd25141: no kernel
64d24bb1: no kernel
3ebe1724: no kernel
0e48261b: no kernel
