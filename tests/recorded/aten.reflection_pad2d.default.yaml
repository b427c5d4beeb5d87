# Recorded from PyTorch 2.13 by scripts/record.
a50122a8: raises
fb9cd000: [u8 2x7x8 c crc=fc0bfedb]
3d7d891a: [i8 2x7x8 c crc=dbe79019]
aa12ba2a: [i16 2x7x8 c crc=e6235a19]
9eef0d7b: [i32 2x7x8 c crc=cf860c39]
22421f88: [i64 2x7x8 c crc=574913ce]
46b1ae88: [f16 2x7x8 c crc=926976bd]
b438eda2: [bf16 2x7x8 c crc=4d22c3d9]
724c19d9: [f32 2x7x8 c crc=6cfb8d8d]
cee10b2a: [f64 2x7x8 c crc=5f4855c7]
29d2ea47: no kernel
957ff8b4: [c64 2x7x8 c crc=a6670b45]
89ff22d0: [c128 2x7x8 c crc=8c0a3a3c]
24980dd7: [f32 2x7x8 any crc=5e7cd658]
0d27a4c8: [f16 2x7x8 c crc=fc4b1fa8]
99d60d50: [f32 2x7x8 c crc=9b7235b8]
77dd5e32: [i32 2x3x11x46 c crc=2bb5bd6f]
94002e7e: [f16 2x3x11x46 c crc=480212e8]
a706c569: [f32 2x3x11x46 c crc=27b26b87]
13490482: [i32 0x2x4x4 c any]
6cc0d449: [f16 0x2x4x4 c any]
ef205765: [f32 0x2x4x4 c any]
cfc80469: [i32 2x3x6 c crc=33db3468]
bf869c1b: [f16 2x3x6 c crc=4fbd7672]
4923e2dc: [f32 2x3x6 c crc=e825cfc9]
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
2df43b99: raises
2bca2801: raises
0892bc28: raises
