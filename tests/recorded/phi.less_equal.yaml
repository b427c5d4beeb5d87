# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=85bfc344]
9865b6b0: [bool 2x3x2 any crc=40a7d878]
31d43d55: [bool 2x3x2 any crc=efd0a605]
10890abc: [bool 2x3x2 any crc=dc850786]
6983f675: [bool 2x3x2 any crc=9f74e899]
08740004: [bool 2x3x2 any crc=4a06f787]
f81dce1d: [bool 2x3x2 any crc=80bec0be]
8f19f0a3: [bool 2x3x2 any crc=fdd99226]
811732d4: [bool 2x3x2 any crc=3dc08ae0]
e0e0c4a5: [bool 2x3x2 any crc=96213061]
a39116bc: [bool 2x3x2 any crc=30277b7f]
10ccf9c1: [bool - any crc=d202ef8d]
b46c78f9: [bool 0x3 any any]
640ab6c3: [bool 3x1367 any crc=f5b2b960]
f5948eab: [bool 3x1367 any crc=5b03e711]
8290b015: [bool 3x1367 any crc=8965557a]
8c9e7262: [bool 3x1367 any crc=37862953]
aa729b82: [bool 2x8x3x3 any crc=7c967cd5]
03a3dab0: [bool 2x8x3x3 any crc=931defa5]
a7be4246: [bool 5 any crc=0999a0ee]
688ea65c: [bool 8x8 any crc=a5a9a0de]
e71ab784: [bool 8x8 any crc=a5a9a0de]
8419fe48: [bool 8x8 any crc=ced74c49]
86252a2d: [bool 8x8 any crc=3bc75e30]
d1fd6569: [bool 8x8 any crc=3bc75e30]
eedd3f42: [bool 8x8 any crc=05aa01fd]
01e6744d: [bool 8x8 any crc=eb11d837]
4c4f6946: [bool 2x2 any crc=f7e4b9ae]
65038466: [bool 5x64 any crc=718d10a4]
a5dbc25a: [bool 5x64 any crc=0bc34240]
c50828bc: [bool 5x64 any crc=4a91dfcf]
2944753e: [bool 5x64 any crc=6b545655]
caced4b3: [bool 2x3x4 any crc=e7a02122]
d6a1ef7f: [bool 2x3x4 any crc=3eceff05]
d4ef341c: [bool 3 any crc=909fb2f2]
65d874f5: [bool 3 any crc=8846e984]
1dd7abc6: raises
5773afd7: [bool 3 any crc=ff41d912]
6609ca50: [bool 3 any crc=e7988264]
b7c9656b: raises
2d9a939c: [bool 3 any crc=8846e984]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: [bool 3 any crc=fe83b325]
565f86a9: [bool 3 any crc=898483b3]
a0faf86e: [bool 3 any crc=915dd8c5]
6ebece63: [bool 3 any crc=909fb2f2]
b6e06d90: [bool 3 any crc=909fb2f2]
821ddac1: [bool 3 any crc=909fb2f2]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
