# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=2fba9d59]
9865b6b0: [u8 2x3x2 any crc=f51c1c3b]
31d43d55: [i8 2x3x2 any crc=9579095d]
10890abc: [i16 2x3x2 any crc=af9cf79b]
6983f675: [i32 2x3x2 any crc=6fee5239]
08740004: [i64 2x3x2 any crc=9cd37579]
f81dce1d: no kernel
8f19f0a3: no kernel
811732d4: no kernel
e0e0c4a5: no kernel
925f50d3: [i64 2x3x2 any crc=f411909a]
db78d04f: [i64 - any crc=e168d193]
b7661bf7: [i64 0x3 any any]
640ab6c3: [i32 3x1367 any crc=bdd9146a]
05fd40b2: [i64 3x1367 any crc=2d9c8feb]
8290b015: no kernel
2666a789: [i64 2x8x3x3 any crc=ea4d2c8e]
324bc58c: [i64 2x8x3x3 any crc=f738c318]
65dc94a6: [i64 5 any crc=f3cc9091]
8419fe48: [u8 8x8 any crc=3f547978]
86252a2d: [i8 8x8 any crc=3f547978]
d1fd6569: [i16 8x8 any crc=340aaca0]
eedd3f42: [i32 8x8 any crc=c83a2a77]
01e6744d: [i64 8x8 any crc=51e041e6]
4c4f6946: [i32 2x2 any crc=fe0ee4bb]
195ac0d8: [i64 5x64 any crc=9ee62d01]
ceff525a: [i64 5x64 any crc=9070a472]
723a130c: [i64 2x3x4 any crc=99970eb9]
6f136efb: [i64 3 any crc=91dffbab]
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
d213dc90: [i64 3 any crc=55b7f299]
6dd25141: no kernel
64d24bb1: no kernel
3ebe1724: no kernel
0e48261b: no kernel
