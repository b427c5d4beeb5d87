# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=0b570658]
9865b6b0: no kernel
31d43d55: [bool 2x3x2 any crc=7bd5c66f]
10890abc: [bool 2x3x2 any crc=7bd5c66f]
6983f675: [bool 2x3x2 any crc=7bd5c66f]
08740004: [bool 2x3x2 any crc=7bd5c66f]
f81dce1d: [bool 2x3x2 any crc=7bd5c66f]
8f19f0a3: [bool 2x3x2 any crc=7bd5c66f]
811732d4: [bool 2x3x2 any crc=7bd5c66f]
e0e0c4a5: [bool 2x3x2 any crc=7bd5c66f]
a39116bc: [bool 2x3x2 any crc=7bd5c66f]
10ccf9c1: [bool - any crc=d202ef8d]
b46c78f9: [bool 0x3 any any]
640ab6c3: [bool 3x1367 any crc=0a2552b2]
f5948eab: [bool 3x1367 any crc=0a2552b2]
8290b015: [bool 3x1367 any crc=0a2552b2]
8c9e7262: [bool 3x1367 any crc=0a2552b2]
aa729b82: [bool 2x8x3x3 any crc=700a059c]
03a3dab0: [bool 2x8x3x3 any crc=700a059c]
a7be4246: [bool 5 any crc=c622f71d]
688ea65c: [bool 8x8 any crc=b56fe5f7]
e71ab784: [bool 8x8 any crc=b56fe5f7]
8419fe48: no kernel
86252a2d: [bool 8x8 any crc=758d6336]
d1fd6569: [bool 8x8 any crc=758d6336]
eedd3f42: [bool 8x8 any crc=758d6336]
01e6744d: [bool 8x8 any crc=758d6336]
4c4f6946: [bool 2x2 any crc=399d846a]
65038466: [bool 5x64 any crc=adc7574d]
a5dbc25a: [bool 5x64 any crc=adc7574d]
c50828bc: [bool 5x64 any crc=adc7574d]
2944753e: [bool 5x64 any crc=adc7574d]
caced4b3: [bool 2x3x4 any crc=a3c1ca20]
d6a1ef7f: [bool 2x3x4 any crc=a3c1ca20]
d4ef341c: [bool 3 any crc=ff41d912]
65d874f5: [bool 3 any crc=ff41d912]
1dd7abc6: raises
5773afd7: [bool 3 any crc=ff41d912]
6609ca50: [bool 3 any crc=ff41d912]
b7c9656b: raises
2d9a939c: [bool 3 any crc=ff41d912]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: raises
565f86a9: [bool 3 any crc=ff41d912]
a0faf86e: [bool 3 any crc=ff41d912]
6ebece63: raises
b6e06d90: raises
821ddac1: raises
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
