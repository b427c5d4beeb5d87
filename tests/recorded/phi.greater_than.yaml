# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=6caed22c]
9865b6b0: [bool 2x3x2 any crc=a9b6c910]
31d43d55: [bool 2x3x2 any crc=06c1b76d]
10890abc: [bool 2x3x2 any crc=359416ee]
6983f675: [bool 2x3x2 any crc=7665f9f1]
08740004: [bool 2x3x2 any crc=a317e6ef]
f81dce1d: [bool 2x3x2 any crc=69afd1d6]
8f19f0a3: [bool 2x3x2 any crc=14c8834e]
811732d4: [bool 2x3x2 any crc=d4d19b88]
e0e0c4a5: [bool 2x3x2 any crc=7f302109]
a39116bc: [bool 2x3x2 any crc=d9366a17]
10ccf9c1: [bool - any crc=a505df1b]
b46c78f9: [bool 0x3 any any]
640ab6c3: [bool 3x1367 any crc=63dae5f7]
f5948eab: [bool 3x1367 any crc=cd6bbb86]
8290b015: [bool 3x1367 any crc=1f0d09ed]
8c9e7262: [bool 3x1367 any crc=a1ee75c4]
aa729b82: [bool 2x8x3x3 any crc=e6957b68]
03a3dab0: [bool 2x8x3x3 any crc=091ee818]
a7be4246: [bool 5 any crc=e39b85db]
688ea65c: [bool 8x8 any crc=ec2be6d6]
e71ab784: [bool 8x8 any crc=ec2be6d6]
8419fe48: [bool 8x8 any crc=b09745d0]
86252a2d: [bool 8x8 any crc=458757a9]
d1fd6569: [bool 8x8 any crc=458757a9]
eedd3f42: [bool 8x8 any crc=7bea0864]
01e6744d: [bool 8x8 any crc=9551d1ae]
4c4f6946: [bool 2x2 any crc=2086b52b]
65038466: [bool 5x64 any crc=8313153a]
a5dbc25a: [bool 5x64 any crc=f95d47de]
c50828bc: [bool 5x64 any crc=b80fda51]
2944753e: [bool 5x64 any crc=99ca53cb]
caced4b3: [bool 2x3x4 any crc=116eecd1]
d6a1ef7f: [bool 2x3x4 any crc=c80032f6]
d4ef341c: [bool 3 any crc=ff41d912]
65d874f5: [bool 3 any crc=e7988264]
1dd7abc6: raises
5773afd7: [bool 3 any crc=909fb2f2]
6609ca50: [bool 3 any crc=8846e984]
b7c9656b: raises
2d9a939c: [bool 3 any crc=e7988264]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: [bool 3 any crc=915dd8c5]
565f86a9: [bool 3 any crc=e65ae853]
a0faf86e: [bool 3 any crc=fe83b325]
6ebece63: [bool 3 any crc=ff41d912]
b6e06d90: [bool 3 any crc=ff41d912]
821ddac1: [bool 3 any crc=ff41d912]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
