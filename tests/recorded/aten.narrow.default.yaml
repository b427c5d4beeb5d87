# Recorded from PyTorch 2.13 by scripts/record.
cfa575e6: [bool 2x3x3 15x3x1 crc=db10e8fa @3]
2116df9b: [u8 2x3x3 15x3x1 crc=68709a13 @3]
4db99f73: [i8 2x3x3 15x3x1 crc=3bb6d70a @3]
345b13a8: [i16 2x3x3 15x3x1 crc=237eea52 @3]
06009fc8: [i32 2x3x3 15x3x1 crc=c6ca61b5 @3]
fc63f631: [i64 2x3x3 15x3x1 crc=83dcbc0e @3]
0ac90d20: [f16 2x3x3 15x3x1 crc=ab5435c0 @3]
95bc57e6: [bf16 2x3x3 15x3x1 crc=31f5908f @3]
38928140: [f32 2x3x3 15x3x1 crc=172bd82c @3]
c2f1e8b9: [f64 2x3x3 15x3x1 crc=9d99f651 @3]
2d1c8b38: [c32 2x3x3 15x3x1 crc=6f209e32 @3]
d77fe2c1: [c64 2x3x3 15x3x1 crc=7bec2efd @3]
7f3a245a: [c128 2x3x3 15x3x1 crc=61c935ad @3]
eb945791: [f32 2x3x3 1x2x10 crc=46491202 @2]
24712c12: [f16 2x3x3 15x3x1 crc=2298973b @3]
6cb32435: [f32 2x3x3 15x3x1 crc=04f08b58 @3]
b9d5f3e5: [i32 2 c crc=fc24de97 @3]
9db90ee0: [f16 2 c crc=88ac7c16 @3]
81e19235: [f32 2 c crc=f09b52cc @3]
ad29f33d: [i32 0 c any @5]
757750ce: [f16 0 c any @5]
418ae79f: [f32 0 c any @5]
db1d0767: raises
0343a494: raises
37be13c5: raises
23da9920: raises
07b66425: raises
1beef8f0: raises
e4cc8cdf: raises
c0a071da: raises
dcf8ed0f: raises
c44ab497: raises
97c29d3f: raises
04ac3056: raises
