# Recorded from Paddle 3.3 by scripts/record.
ee94c56f: [bool 3x5 any crc=7951f8b2]
7333f887: no kernel
0c49d2f1: no kernel
aca0caf0: no kernel
6c788ccc: [i32 3x5 any crc=6ce25c89]
5dad3977: [i64 3x5 any crc=eb629a25]
21f47dc9: [f16 3x5 any crc=4b6994bd]
5da21acd: [bf16 3x5 any crc=34dbeeec]
e12c3bf5: [f32 3x5 any crc=b2f6e3cc]
d0f98e4e: [f64 3x5 any crc=fdc446da]
2ccf54dd: no kernel
1d1ae166: [c64 3x5 any crc=724f9864]
23511ca5: [c128 3x5 any crc=c802a8c4]
c32eabd7: [f32 3x5 any crc=7823eef7]
45154df0: [f16 3x5 any crc=7a243c3e]
d2a6a978: [f32 3x5 any crc=c8912b61]
903b1f4b: [i32 3x5 any crc=8fda243c]
6ee93a2e: [f16 3x5 any crc=80856247]
2c78fad6: [f32 3x5 any crc=f91ba080]
7083590a: [i32 - any crc=bc93e7a5]
0409b792: [f16 - any crc=ba3deb65]
fd690f90: [f32 - any crc=167223b6]
1915c651: raises
f6771b00: raises
f52db551: raises
