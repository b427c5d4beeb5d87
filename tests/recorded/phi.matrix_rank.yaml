# Recorded from Paddle 3.3 by scripts/record.
93a9be87: no kernel
94ffed99: no kernel
e376a2b4: no kernel
5c65b518: no kernel
8d8ee964: no kernel
8597d795: no kernel
d0ba8c11: raises
6f02a947: raises
0151d06d: [i64 2 any crc=a7b16ea8]
0948ee9c: [i64 2 any crc=a7b16ea8]
72fdf99b: [i64 2 any crc=a7b16ea8]
ad35118a: [i64 2 any crc=a7b16ea8]
50030e6f: [i64 2 any crc=a7b16ea8]
6bc57a7e: [i64 2 any crc=a7b16ea8]
d943a29f: [i64 2 any crc=8e79da5a]
88cea621: [i64 2 any crc=a7b16ea8]
8e8c4bf0: [i64 - any crc=2707d814]
3127039c: [i64 - any crc=a988dff7]
305362cf: [i64 - any crc=6522df69]
d9cf3dbf: raises
