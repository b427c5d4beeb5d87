# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: [u8 2x3x2 any crc=b0c74722]
31d43d55: [i8 2x3x2 any crc=3c8f25c5]
10890abc: [i16 2x3x2 any crc=c3f982c4]
6983f675: [i32 2x3x2 any crc=9833f773]
08740004: [i64 2x3x2 any crc=98526be0]
f81dce1d: no kernel
8f19f0a3: no kernel
811732d4: no kernel
e0e0c4a5: no kernel
925f50d3: [i64 2x3x2 any crc=187817c4]
1e440ab7: [i32 2x3x2 any crc=3efa29da]
f710d071: [i64 2x3x2 any crc=b1625931]
db78d04f: [i64 - any crc=7da99ecd]
b7661bf7: [i64 0x3 any any]
640ab6c3: [i32 3x1367 any crc=3be53052]
05fd40b2: [i64 3x1367 any crc=2b2874fc]
8290b015: no kernel
2666a789: [i64 2x8x3x3 any crc=abc4dd0c]
324bc58c: [i64 2x8x3x3 any crc=dc74373d]
65dc94a6: [i64 5 any crc=019e6c69]
8419fe48: [u8 8x8 any crc=9c4b0220]
86252a2d: [i8 8x8 any crc=9c4b0220]
d1fd6569: [i16 8x8 any crc=e76ea5b2]
eedd3f42: [i32 8x8 any crc=082d2d9c]
01e6744d: [i64 8x8 any crc=9a4b1935]
4c4f6946: [i32 2x2 any crc=0e88e6d5]
195ac0d8: [i64 5x64 any crc=d4c13c09]
ceff525a: [i64 5x64 any crc=f9a2dbd1]
723a130c: [i64 2x3x4 any crc=ea52812f]
6f136efb: [i64 3 any crc=a3c1ca20]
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
d213dc90: [i64 3 any crc=7ae804b5]
6dd25141: no kernel
64d24bb1: no kernel
3ebe1724: no kernel
0e48261b: no kernel
