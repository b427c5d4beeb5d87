# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=0b570658]
9865b6b0: [bool 2x3x2 any crc=33638123]
31d43d55: [bool 2x3x2 any crc=33638123]
10890abc: [bool 2x3x2 any crc=408335e3]
6983f675: [bool 2x3x2 any crc=92c4d707]
08740004: [bool 2x3x2 any crc=afa4feb7]
f81dce1d: [bool 2x3x2 any crc=92c4d707]
8f19f0a3: [bool 2x3x2 any crc=92c4d707]
811732d4: [bool 2x3x2 any crc=92c4d707]
e0e0c4a5: [bool 2x3x2 any crc=92c4d707]
a39116bc: [bool 2x3x2 any crc=92c4d707]
10ccf9c1: [bool - any crc=a505df1b]
b46c78f9: [bool 0x3 any any]
640ab6c3: [bool 3x1367 any crc=419e7638]
f5948eab: [bool 3x1367 any crc=8c063bc8]
8290b015: [bool 3x1367 any crc=a512cc47]
8c9e7262: [bool 3x1367 any crc=9c4d0e25]
aa729b82: [bool 2x8x3x3 any crc=ea090221]
03a3dab0: [bool 2x8x3x3 any crc=ea090221]
a7be4246: [bool 5 any crc=2c20d228]
688ea65c: [bool 8x8 any crc=2d7117d6]
e71ab784: [bool 8x8 any crc=2d7117d6]
8419fe48: [bool 8x8 any crc=810b3ece]
86252a2d: [bool 8x8 any crc=810b3ece]
d1fd6569: [bool 8x8 any crc=810b3ece]
eedd3f42: [bool 8x8 any crc=fe9a4ea8]
01e6744d: [bool 8x8 any crc=17505e4b]
4c4f6946: [bool 2x2 any crc=399d846a]
65038466: [bool 5x64 any crc=5f5952d3]
a5dbc25a: [bool 5x64 any crc=5f5952d3]
c50828bc: [bool 5x64 any crc=5f5952d3]
2944753e: [bool 5x64 any crc=5f5952d3]
caced4b3: [bool 2x3x4 any crc=550f07d3]
d6a1ef7f: [bool 2x3x4 any crc=550f07d3]
d4ef341c: [bool 3 any crc=909fb2f2]
65d874f5: [bool 3 any crc=909fb2f2]
1dd7abc6: raises
5773afd7: [bool 3 any crc=909fb2f2]
6609ca50: [bool 3 any crc=909fb2f2]
b7c9656b: raises
2d9a939c: [bool 3 any crc=909fb2f2]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: [bool 3 any crc=909fb2f2]
565f86a9: [bool 3 any crc=909fb2f2]
a0faf86e: [bool 3 any crc=909fb2f2]
6ebece63: [bool 3 any crc=909fb2f2]
b6e06d90: [bool 3 any crc=909fb2f2]
821ddac1: [bool 3 any crc=909fb2f2]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
