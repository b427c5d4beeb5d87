# Recorded from Paddle 3.3 by scripts/record.
4a0fbeba: no kernel
1ef07916: no kernel
a260dbf6: no kernel
26f52343: no kernel
d1d075f5: no kernel
3884af33: no kernel
1fe21fdf: no kernel
c92b00b2: no kernel
e8c74969: [bool 2x3x2 any crc=fecaa67b]
019393af: [bool 2x3x2 any crc=f4d9e7ef]
8d83ff7c: [bool 2x3x2 any crc=95806a57]
b94f50d9: no kernel
8469172b: no kernel
374dfcc5: [bool 2x3x2 any crc=630efe29]
e9130d78: no kernel
ba9db80f: no kernel
fd9c539b: [bool 2x3x2 any crc=7bd5c66f]
ba803b41: no kernel
61f5c0fd: no kernel
4300f312: [bool 2x3x2 any crc=61ddc373]
3e17a8a1: no kernel
0331ef53: no kernel
b01504bd: [bool 2x3x2 any crc=800ecde5]
16242680: no kernel
d8164caa: no kernel
2f331a1c: [bool 2x3x2 any crc=b08915ca]
2d353b5c: no kernel
7ebb8e2b: no kernel
39ba65bf: [bool 2x3x2 any crc=7bd5c66f]
0ea67950: no kernel
d5d382ec: no kernel
f726b103: [bool 2x3x2 any crc=a4e356e4]
f87e4c97: no kernel
4473cb4c: no kernel
4c62cbd9: [bool 2x3x2 any crc=a6d5cbd4]
59a70315: [bool - any crc=d202ef8d]
c1e5a029: [bool 0x3 any any]
dc593543: no kernel
126b5f69: no kernel
c4a24004: no kernel
e54e09df: [bool 3x1367 any crc=0908dbdc]
6c7e9d3f: [bool 2x8x3x3 any crc=dcb7049c]
bab4ec1e: [bool 2x8x3x3 any crc=96b654a0]
ffa858e3: [bool 5 any crc=2c20d228]
7242445e: no kernel
2f3f95ab: raises
6201259c: no kernel
a9ae6569: no kernel
b0d5d6b5: no kernel
aae713fb: no kernel
a63a792b: no kernel
c28187e1: no kernel
74fb02f8: no kernel
46a08e98: raises
2e11b8c5: no kernel
afe22e32: raises
c43c6e51: no kernel
86adaea9: raises
d0d2be93: no kernel
e42f09c2: raises
ed405411: raises
241ecfbe: no kernel
fe6559c0: raises
453cf44e: no kernel
e6bc2cf3: no kernel
d7a04d3a: raises
c2fdad4c: no kernel
b3a085cc: no kernel
0e049a54: no kernel
120e29e7: no kernel
df13d75c: no kernel
e1ef4f2c: raises
31fb2e27: no kernel
731151d6: no kernel
4e342d1a: raises
ef1dbc98: no kernel
d4a7246a: no kernel
b3f5d0e7: no kernel
f00ef55f: no kernel
f304373c: no kernel
28db53e0: no kernel
0abe9174: no kernel
c48cfb5e: no kernel
33a9ade8: [bool 2x3x2 any crc=7bd5c66f]
226dc577: no kernel
9c169bff: no kernel
99e06992: [bool 2x3x2 any crc=7bd5c66f]
93050132: no kernel
2d7e5fba: no kernel
2888add7: [bool 2x3x2 any crc=7bd5c66f]
d74da390: no kernel
91328f66: [bool 4 any crc=eeff88ef]
