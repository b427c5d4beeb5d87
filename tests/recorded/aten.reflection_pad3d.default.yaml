# Recorded from PyTorch 2.13 by scripts/record.
a50122a8: raises
fb9cd000: raises
3d7d891a: raises
aa12ba2a: raises
9eef0d7b: raises
22421f88: raises
46b1ae88: raises
b438eda2: raises
724c19d9: raises
cee10b2a: raises
29d2ea47: raises
957ff8b4: raises
89ff22d0: raises
24980dd7: raises
0d27a4c8: raises
99d60d50: raises
77dd5e32: raises
94002e7e: raises
a706c569: raises
13490482: raises
6cc0d449: raises
ef205765: raises
cfc80469: raises
bf869c1b: raises
4923e2dc: raises
4bbfbfc9: raises
93e11c3a: raises
a71cab6b: raises
f49c1432: raises
2cc2b7c1: raises
183f0090: raises
4abd57eb: raises
0c51cf5a: raises
caf32543: raises
507716d1: raises
537dd4b2: raises
88a2b06e: raises
2df43b99: [i32 2x6x7x8 c crc=26c86928]
2bca2801: [f16 2x6x7x8 c crc=feb49810]
0892bc28: [f32 2x6x7x8 c crc=99f19150]
