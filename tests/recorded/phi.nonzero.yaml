# Recorded from Paddle 3.3 by scripts/record.
7c3c54a1: [i64 3x2 any crc=405bb294]
a30844a5: no kernel
03be367f: no kernel
b831e484: [i64 3x2 any crc=405bb294]
9ac4d76b: [i64 3x2 any crc=405bb294]
e82ae434: [i64 3x2 any crc=405bb294]
41b12cd7: [i64 3x2 any crc=405bb294]
7264f82d: [i64 3x2 any crc=405bb294]
63441f38: [i64 3x2 any crc=405bb294]
11aa2c67: [i64 3x2 any crc=405bb294]
343ba709: no kernel
46d59456: [i64 3x2 any crc=405bb294]
8430d9c8: [i64 3x2 any crc=405bb294]
9fc99238: [i64 3x2 any crc=405bb294]
6766bd84: [i64 332x3 any crc=5d654e0b]
ff3fe732: [i64 2x1 any crc=ae9e4c28]
7d3fc7ed: raises
c11fa86f: raises
a5b2a245: raises
7ebb1383: raises
c29b7c01: raises
a636762b: raises
732a4081: [i64 0x2 any any]
48164202: [i64 0x2 any any]
91712f9e: [i64 0x2 any any]
