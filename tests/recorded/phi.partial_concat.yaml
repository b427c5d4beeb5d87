# Recorded from Paddle 3.3 by scripts/record.
0620c954: no kernel
22518a60: no kernel
ba8d60b5: no kernel
b7bce10f: no kernel
04980ae1: [i32 3x6 any crc=94abf5f9]
a350fc0a: [i64 3x6 any crc=2f4ca0bb]
39be4d13: [f16 3x6 any crc=abd02d72]
5fb883c0: [bf16 3x6 any crc=3f9b7b5f]
8a9aa6fd: [f32 3x6 any crc=60e217f9]
2d525016: [f64 3x6 any crc=935e8f5e]
f09b3d09: no kernel
5753cbe2: [c64 3x6 any crc=7e9a3732]
b22c15f3: [c128 3x6 any crc=1df1318c]
d4f62965: [f32 3x6 any crc=70c66548]
82fdf2d4: [f16 3x6 any crc=fb67a614]
55fcdb21: [f32 3x6 any crc=2fc2175e]
34b387db: [i32 33x48 any crc=c37d444d]
80154507: [f16 33x48 any crc=1fcb5a57]
dcb2b55d: [f32 33x48 any crc=b19f8494]
b76c93bc: [i32 2x3 any crc=716ab6f5]
822f493e: [f16 2x3 any crc=bcd3381f]
f4f30572: [f32 2x3 any crc=40d0fe6b]
df212244: [i32 2x0 any any]
077f81b7: [f16 2x0 any any]
338236e6: [f32 2x0 any any]
b617630a: [i32 0x4 any any]
6e49c0f9: [f16 0x4 any any]
5ab477a8: [f32 0x4 any any]
697e070c: raises
32bc2a12: raises
a072cbb2: raises
af4bd6cb: raises
77157538: raises
43e8c269: raises
c804ae0e: raises
85885f0b: raises
45501937: raises
148395cf: raises
2b43cc7f: raises
9a69f2f5: raises
