# Recorded from Paddle 3.3 by scripts/record.
f94868e5: [bool 2x3x2 any crc=b39a2197, bool 2x3x2 any crc=9605ddfa, bool 2x3x2 any crc=7bd5c66f]
9b077a8d: no kernel
a32c600d: no kernel
f46677fd: no kernel
93348370: [i32 2x3x2 any crc=ac3898c9, i32 2x3x2 any crc=5de08714, i32 2x3x2 any crc=407b1ce9]
636ebec0: [i64 2x3x2 any crc=cf303d5d, i64 2x3x2 any crc=f3ba6b50, i64 2x3x2 any crc=18ea99aa]
a88e1b82: [f16 2x3x2 any crc=1a429f6c, f16 2x3x2 any crc=25410d03, f16 2x3x2 any crc=2c389c0a]
e5dc7747: [bf16 2x3x2 any crc=4b3adc57, bf16 2x3x2 any crc=9dd59744, bf16 2x3x2 any crc=55ecf18e]
cfdcef0f: [f32 2x3x2 any crc=87e7f591, f32 2x3x2 any crc=3dc39918, f32 2x3x2 any crc=3b4d8dc0]
3f86d2bf: [f64 2x3x2 any crc=ebc80a7b, f64 2x3x2 any crc=e6cfde72, f64 2x3x2 any crc=1edc86db]
4d5436e5: no kernel
bd0e0b55: [c64 2x3x2 any crc=b3507957, c64 2x3x2 any crc=8f8c71ea, c64 2x3x2 any crc=3396b114]
65fa7c94: [c128 2x3x2 any crc=7b00238b, c128 2x3x2 any crc=7f4b937b, c128 2x3x2 any crc=ad8cd9ed]
2babb140: [f32 2x3x2 any crc=a498ba49, f32 2x3x2 any crc=1961f611, f32 2x3x2 any crc=1839f642]
8b91790b: [f16 2x3x2 any crc=d0fd7111, f16 2x3x2 any crc=cb9ca57e, f16 2x3x2 any crc=a3c1ca20]
59d5e37f: [f32 2x3x2 any crc=76d84bc3, f32 2x3x2 any crc=08e9c185, f32 2x3x2 any crc=f288b395]
f49571ed: [i32 2 any crc=0381177c]
f716d03b: [f16 2 any crc=a1861f5e]
880a01cc: [f32 2 any crc=bfc5b33e]
52111b2d: [i32 - any crc=4743989a, i32 - any crc=042f80c0]
269bf5b5: [f16 - any crc=b577cdf4, f16 - any crc=471da087]
dffb4db7: [f32 - any crc=b63f12bf, f32 - any crc=b81582d1]
38c1c72f: [i32 2x0 any any, i32 2x0 any any]
48e6bf51: [f16 2x0 any any, f16 2x0 any any]
67491b90: [f32 2x0 any any, f32 2x0 any any]
c6a37a1c: raises
3889c1fb: raises
cf0561a7: raises
af757337: raises
e2f98232: raises
2221c40e: raises
