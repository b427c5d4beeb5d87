# Recorded from Paddle 3.3 by scripts/record.
1915e036: [bool 8x64 any crc=43b7557c]
d7da4864: [u8 8x64 any crc=8664ab07]
750420b8: [i8 8x64 any crc=8240f5b2]
7f732946: [i16 8x64 any crc=a05ab473]
933f74c4: [i32 8x64 any crc=66ce871f]
2f057561: [i64 8x64 any crc=1e40a9b6]
24f20f87: [f16 8x64 any crc=f1ffab30]
9348422e: [bf16 8x64 any crc=5cac6483]
c8be5205: [f32 8x64 any crc=dd1fe342]
748453a0: [f64 8x64 any crc=d60b17c9]
48ee4d85: no kernel
f4d44c20: [c64 8x64 any crc=cf6c66fc]
d70f7847: [c128 8x64 any crc=f6426511]
b9850120: [f32 8x64 any crc=dd7ac664]
3964f43a: [f16 8x64 any crc=acb5b753]
af4a7da4: [f32 8x64 any crc=111d9982]
148395cf: [i32 3 any crc=2cc1f8a7]
2b43cc7f: [f16 3 any crc=b55c8e5d]
9a69f2f5: [f32 3 any crc=4c964d0a]
e6275d34: raises
92adb3ac: raises
6bcd0bae: raises
c804ae0e: raises
85885f0b: raises
45501937: raises
0eca12af: raises
7879e0cb: raises
d2500aef: raises
055b523d: [i32 33x71 any crc=97a4754b]
d1e3681d: [f16 33x71 any crc=a280a10b]
5e5d2986: [f32 33x71 any crc=a322ac6f]
cd88d776: [i32 2x3 any crc=da586b5b]
48ae1fd9: [f16 2x3 any crc=617e55d4]
e69db4e3: [f32 2x3 any crc=c1d059d4]
1ab977b0: raises
e419e628: raises
0aeee7bc: raises
30d107bc: raises
dfb3daed: raises
dce974bc: raises
