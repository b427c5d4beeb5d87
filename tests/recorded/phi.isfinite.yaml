# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: [bool 2x3x2 any crc=92c4d707]
e7e33589: [bool 2x3x2 any crc=92c4d707]
d496a560: [bool 2x3x2 any crc=92c4d707]
1daa9232: [bool 2x3x2 any crc=92c4d707]
ab8a7497: [bool 2x3x2 any crc=92c4d707]
9b7c45a8: [bool 2x3x2 any crc=92c4d707]
be05c023: [bool 2x3x2 any crc=92c4d707]
f7efc102: [bool - any crc=a505df1b]
b3a5ce9f: [bool 0x3 any any]
0cd93b06: [bool 3x1367 any crc=9c4d0e25]
0f5a9ad0: [bool 3x1367 any crc=9c4d0e25]
c666ad82: [bool 3x1367 any crc=9c4d0e25]
70464b27: [bool 3x1367 any crc=9c4d0e25]
eb236b45: [bool 2x8x3x3 any crc=ea090221]
3ffb0032: [bool 5 any crc=2c20d228]
2df64bfc: [bool 17 any crc=45bba18d]
fa3e44a3: [bool 17 any crc=45bba18d]
352c8912: [bool 17 any crc=45bba18d]
a21ddb97: [bool 17 any crc=45bba18d]
d75ea548: no kernel
f3a666d4: no kernel
e410f63b: no kernel
7182eab2: [bool 8 any crc=2ea122d3]
0c464182: [bool 8 any crc=2ea122d3]
83f1bd7e: [bool 2 any crc=2fc51328]
