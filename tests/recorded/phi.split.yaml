# Recorded from Paddle 3.3 by scripts/record.
7635cae0: [bool 2x1 any crc=36de2269, bool 2x3 any crc=7e79f650, bool 2x2 any crc=2086b52b]
435831ac: [u8 2x1 any crc=4ba9d62c, u8 2x3 any crc=a35b8cdb, u8 2x2 any crc=56fe13e2]
e1c2e4c6: [i8 2x1 any crc=a402777a, i8 2x3 any crc=a833a8dc, i8 2x2 any crc=8c886f59]
8154244c: [i16 2x1 any crc=c7589467, i16 2x3 any crc=d609fda2, i16 2x2 any crc=920f7d2e]
77f15a8b: [i32 2x1 any crc=c5ee1efb, i32 2x3 any crc=77d3cd4f, i32 2x2 any crc=1381b776]
bbd92510: [i64 2x1 any crc=b0ab91c3, i64 2x3 any crc=c3eaad44, i64 2x2 any crc=186d6f43]
07bfc2f9: [f16 2x1 any crc=d25ad300, f16 2x3 any crc=8bed41a8, f16 2x2 any crc=3e466bcc]
8701ec72: [bf16 2x1 any crc=b5883d8a, bf16 2x3 any crc=bc271ce0, bf16 2x2 any crc=dc83357c]
f11abc3e: [f32 2x1 any crc=93c2bb9b, f32 2x3 any crc=c93da05c, f32 2x2 any crc=c08a29e6]
3d32c3a5: [f64 2x1 any crc=eb8e3a77, f64 2x3 any crc=fb6d3844, f64 2x2 any crc=d6bdb243]
3a6ce392: no kernel
f6449c09: [c64 2x1 any crc=69ca8b4e, c64 2x3 any crc=26a994fb, c64 2x2 any crc=35fc3bdb]
91d315e0: [c128 2x1 any crc=f2d54f44, c128 2x3 any crc=75ff3ae9, c128 2x2 any crc=9122befc]
60a93fd1: [f32 2x1 any crc=7798d3ec, f32 2x3 any crc=e6839d5e, f32 2x2 any crc=dbefd9e8]
404c92e8: [f16 2x1 any crc=954f612b, f16 2x3 any crc=f66b3a43, f16 2x2 any crc=70c14bf5]
56de1d47: [f32 2x1 any crc=73a3a8af, f32 2x3 any crc=a6b67a28, f32 2x2 any crc=3d031855]
eacc3c86: [i32 2x2 any crc=ddf44161, i32 2x0 any any, i32 2x4 any crc=573d447e]
9a82a4f4: [f16 2x2 any crc=3691b5a0, f16 2x0 any any, f16 2x4 any crc=05a51ed3]
6c27da33: [f32 2x2 any crc=5d259b53, f32 2x0 any any, f32 2x4 any crc=c35e839b]
16b12c23: [i32 0x2 any any]
15bbee40: [f16 0x2 any any]
ce648a9c: [f32 0x2 any any]
bc47dea3: raises
bf4d1cc0: raises
6492781c: raises
3656bc9d: raises
e2ee86bd: raises
6d50c726: raises
07692831: raises
bb4947b3: raises
dfe44d99: raises
f4a0086e: raises
f7aaca0d: raises
2c75aed1: raises
69240acf: raises
f8ba32a7: raises
81b0ce6e: raises
