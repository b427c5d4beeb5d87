# Recorded from Paddle 3.3 by scripts/record.
81b36aed: no kernel
15a73b9d: no kernel
1efb7ca0: [i64 2x6 any crc=73c1e46a]
aded8ccb: no kernel
cbc5e5e0: [i64 2x9 any crc=36845f45]
8d49cbc9: [i64 2x1440 any crc=d89cff7a]
7f4e3cc2: [i32 2x780 any crc=73f641d9]
d0216177: [i64 2x0 any any]
10a0b8d0: [i64 2x6 any crc=fd9301c6]
b2e7bf0f: [i64 2x0 any any]
49bc4d1d: [i64 2x0 any any]
