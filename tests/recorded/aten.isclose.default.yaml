# Recorded from PyTorch 2.13 by scripts/record.
6fe4ef25: [bool 2x3x2 c crc=92c4d707]
6d09274a: [bool 2x3x2 c crc=49312e41]
bcdfe78a: [bool 2x3x2 c crc=0963f858]
4c8e95f5: [bool 2x3x2 c crc=42932678]
c76c8aef: [bool 2x3x2 c crc=c318e1a0]
bde078ae: [bool 2x3x2 c crc=7c059bff]
48bdb2d2: [bool 2x3x2 c crc=c23f2bfd]
b7664356: [bool 2x3x2 c crc=4d816416]
c35fadc8: [bool 2x3x2 c crc=fcdab5e0]
b9d35f89: [bool 2x3x2 c crc=faee0cec]
d14bb088: [bool 2x3x2 1x2x6 crc=35c1bbdf]
8f20177a: [bool 2x3x2 c crc=a8b5eed6]
00f12f47: [bool 2x3x2 c crc=4706c542]
8b13305d: [bool 2x3x2 c crc=e4c2a367]
89d7bc30: [bool 2x3x2 c crc=93e17e6a]
8c92fa7c: [bool 2x3x2 c crc=1c2c121b]
a956353a: [bool 2x3x2 c crc=c02f3866]
411d03de: [bool - c crc=a505df1b]
69c61461: [bool 0x3 c any]
84d8094f: [bool 3x1367 c crc=dc8935e6]
0b093172: [bool 3x1367 c crc=ac4b934a]
f4d2c0f6: [bool 3x1367 c crc=97c45cdb]
80eb2e68: [bool 3x1367 c crc=35b719d7]
61439bfe: [bool 2x8x3x3 72x1x24x8 crc=0bdce63f]
2476d106: [bool 2x8x3x3 72x1x24x8 crc=a9a02ae3]
6d9c6593: [bool 5 c crc=2c20d228]
5f56c330: [bool 8x8 c crc=065bee68]
8857eac5: [bool 8x8 c crc=065bee68]
6d5bcc5c: [bool 8x8 c crc=ccd58043]
077eb20e: [bool 8x8 c crc=57aa78ff]
5450732f: [bool 8x8 c crc=57aa78ff]
e504ae11: [bool 8x8 c crc=283b0899]
dc1b8538: [bool 8x8 c crc=e2ba5b7e]
e2fafb42: [bool 2x2 c crc=eeff88ef]
37be9689: [bool 5x64 c crc=897a6a11]
c09bc03f: [bool 5x64 c crc=497d40e2]
ef57e46a: [bool 5x64 c crc=f2dcdefb]
dfc0eeb0: [bool 5x64 c crc=619126b7]
13e5090b: [bool 2x3x4 c crc=d96cad69]
88e7fd17: [bool 2x3x4 c crc=0538e8f3]
303cbfd3: [bool 3 c crc=e65ae853]
7dbc8507: [bool 3 c crc=898483b3]
20878a28: raises
0a2dbca0: raises
9731184b: raises
e36714ea: raises
b290a2b1: raises
bef40cb1: raises
6d0db866: raises
dd3a8d3f: raises
6faf5124: raises
e415b827: raises
f5a8befc: raises
75c5c837: raises
e1118904: raises
8a1548b5: raises
f628f0f8: raises
2d503681: no kernel
52d9e64a: no kernel
d1396566: no kernel
3a03ffde: no kernel
8478a156: no kernel
818e533b: no kernel
b38fc589: [bool 2x3x2 c crc=7bd5c66f]
3c5efdb4: [bool 2x3x2 c crc=7bd5c66f]
b7bce2ae: [bool 2x3x2 c crc=7bd5c66f]
beab17ad: raises
407932c8: raises
02e8f230: raises
2e6d04a2: raises
d0bf21c7: raises
922ee13f: raises
dead1e5c: [bool 4 c crc=eeff88ef]
6c90a40d: [bool 4 c crc=eeff88ef]
