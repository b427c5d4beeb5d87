# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=5f385d6e]
9865b6b0: [u8 2x3x2 any crc=b1e0ec44]
31d43d55: [i8 2x3x2 any crc=ea13ce45]
10890abc: [i16 2x3x2 any crc=b3eaeecd]
6983f675: [i32 2x3x2 any crc=42f0a05a]
08740004: [i64 2x3x2 any crc=3354a669]
f81dce1d: no kernel
8f19f0a3: no kernel
811732d4: no kernel
e0e0c4a5: no kernel
925f50d3: [i64 2x3x2 any crc=915268bb]
db78d04f: [i64 - any crc=2144df1c]
b7661bf7: [i64 0x3 any any]
640ab6c3: [i32 3x1367 any crc=6d2edba3]
05fd40b2: [i64 3x1367 any crc=8e76cac0]
8290b015: no kernel
2666a789: [i64 2x8x3x3 any crc=97fb3c59]
324bc58c: [i64 2x8x3x3 any crc=1bb82f77]
65dc94a6: [i64 5 any crc=8cd04c73]
8419fe48: [u8 8x8 any crc=0c32df21]
86252a2d: [i8 8x8 any crc=0c32df21]
d1fd6569: [i16 8x8 any crc=90975d62]
eedd3f42: [i32 8x8 any crc=717c4bac]
01e6744d: [i64 8x8 any crc=166e619f]
4c4f6946: [i32 2x2 any crc=071f31a8]
195ac0d8: [i64 5x64 any crc=f22090e3]
ceff525a: [i64 5x64 any crc=c9c97d06]
723a130c: [i64 2x3x4 any crc=e288709a]
6f136efb: [i64 3 any crc=15187d81]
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
d213dc90: [i64 3 any crc=94426f97]
6dd25141: no kernel
64d24bb1: no kernel
3ebe1724: no kernel
0e48261b: no kernel
