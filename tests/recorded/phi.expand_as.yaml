# Recorded from Paddle 3.3 by scripts/record.
2b3f7da2: [bool 2x3x2 any crc=3ed3bebd]
7bbfa761: no kernel
155b66c6: no kernel
e6b81826: no kernel
fad723ea: [i32 2x3x2 any crc=526e2968]
5ea0e7ea: [i64 2x3x2 any crc=8d8f1f36]
e6542055: [f16 2x3x2 any crc=eae0d8e8]
91fcad62: [bf16 2x3x2 any crc=33e7f254]
fa3b1b99: [f32 2x3x2 any crc=d7ccde20]
5e4cdf99: [f64 2x3x2 any crc=edc916f2]
4cb00e77: no kernel
e8c7ca77: no kernel
e3cfe079: no kernel
db2031f4: [f32 2x3x2 any crc=cca765f0]
519c16b7: [f16 2x3x2 any crc=cb9ca57e]
2a3a1c89: [f32 2x3x2 any crc=08e9c185]
975ba25d: [i32 2x3 any crc=fac0f785]
c4d38bf5: [f16 2x3 any crc=d8bd9bb2]
57bd269c: [f32 2x3 any crc=c3a7112c]
57e583a6: [i32 2x3 any crc=febf425c]
b438f3ea: [f16 2x3 any crc=a94fdec3]
873e18fd: [f32 2x3 any crc=7ca16fe5]
3c58ab4a: [i32 2x0 any any]
c2f83ad2: [f16 2x0 any any]
2c0f3b46: [f32 2x0 any any]
66cc2249: [i32 - any crc=ffffffff]
2c6534fa: [f16 - any crc=ae0c02d5]
10ccf9c1: [f32 - any crc=cd2a2ff2]
0d651efe: raises
d53bbd0d: raises
e1c60a5c: raises
d9a0503a: raises
278aebdd: raises
d0064b81: raises
