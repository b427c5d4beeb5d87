# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: [bool 2x3x2 any crc=7bd5c66f]
e7e33589: [bool 2x3x2 any crc=7bd5c66f]
d496a560: [bool 2x3x2 any crc=7bd5c66f]
1daa9232: [bool 2x3x2 any crc=7bd5c66f]
ab8a7497: [bool 2x3x2 any crc=7bd5c66f]
9b7c45a8: [bool 2x3x2 any crc=7bd5c66f]
be05c023: [bool 2x3x2 any crc=7bd5c66f]
f7efc102: [bool - any crc=d202ef8d]
b3a5ce9f: [bool 0x3 any any]
0cd93b06: [bool 3x1367 any crc=0a2552b2]
0f5a9ad0: [bool 3x1367 any crc=0a2552b2]
c666ad82: [bool 3x1367 any crc=0a2552b2]
70464b27: [bool 3x1367 any crc=0a2552b2]
eb236b45: [bool 2x8x3x3 any crc=700a059c]
3ffb0032: [bool 5 any crc=c622f71d]
2df64bfc: [bool 17 any crc=262d9a83]
fa3e44a3: [bool 17 any crc=262d9a83]
352c8912: [bool 17 any crc=262d9a83]
a21ddb97: [bool 17 any crc=262d9a83]
d75ea548: no kernel
f3a666d4: no kernel
e410f63b: no kernel
7182eab2: [bool 8 any crc=6522df69]
0c464182: [bool 8 any crc=6522df69]
83f1bd7e: [bool 2 any crc=41d912ff]
