# Recorded from Paddle 3.3 by scripts/record.
ed779d91: no kernel
cfbe02cb: no kernel
401ffce9: no kernel
52065123: no kernel
ab66e921: [i32 2x4 any crc=e1f19e3b, i64 2x4 any crc=6cd9139b]
456d6184: [i64 2x4 any crc=d9515914, i64 2x4 any crc=58d4a5d3]
dfec07b9: [f16 2x4 any 9TSgN6u/bbJ7t2a+JcInPA==, i64 2x4 any crc=30c24ea0]
a9282005: [bf16 2x4 any YMDSP5G+IkA1vwpAxzw9wA==, i64 2x4 any crc=1712e435]
268cbfbb: [f32 2x4 any s0GNvqG0kr+uviW+3A0hwP6yREDNFb+/VwqQv6SfFMA=, i64 2x4 any crc=4affa687]
c887371e: [f64 2x4 any 9tDkqSnVAUCs7r6z5eL9P3gWk9eR0+c/2J0+Ettj678AUHz6GGTVv0QwiUkS4/Y/uCiz0N0E6j98dXtcidr0Pw==, i64 2x4 any crc=50eb2c97]
e9162e5f: [f32 2x4 any MakqP2NU1j0XC5i/NPA6PyrJXj+VPoc+j0hXQHHdNL8=, i64 2x4 any crc=d5ee4fa2]
f2e09c69: [i32 2x4x1 any crc=c030f03f, i64 2x4x1 any crc=351bfffe]
4ec0f3eb: [f16 2x4x1 any UT88QU+kX72sOSHCxjbyPA==, i64 2x4x1 any crc=4f8e16fa]
2a6df9c1: [f32 2x4x1 any imxfwLKCLMCLkFRAdKUnP4ZMEEA57DK+6UpFwMEKAsA=, i64 2x4x1 any crc=1f0dcec4]
4c913e4b: [f16 2x4 any AIAAOAAAAIAAOACAADgAfA==, i64 2x4 any crc=c2d56da0]
397c556a: [f32 2x4 any AAAAgAAAAD8AAAAAAAAAgAAAAD8AAACAAAAAPwAAgH8=, i64 2x4 any crc=c2d56da0]
954508fa: [i32 3x1 any crc=ae6c7ec6, i64 3x1 any crc=d778bc27]
d6bd7fa8: [f16 3x1 any RkJrQNRD, i64 3x1 any crc=8f66150f]
347c0f40: [f32 3x1 any WRt7QDw8XUCQh2BA, i64 3x1 any crc=1792f5e4]
da64ebff: [i32 2 any crc=2a6c46b1, i64 2 any crc=17eda622]
244e5018: [f16 2 any 879bwA==, i64 2 any crc=1f8d42c9]
d3c2f044: [f32 2 any mi8AwEbqC8A=, i64 2 any crc=88697e6e]
d09f1437: [i32 - any crc=bc93e7a5, i64 - any crc=6522df69]
ab0d2c1f: [f16 - any 7j4=, i64 - any crc=6522df69]
f7efc102: [f32 - any /3Hrvw==, i64 - any crc=6522df69]
b1bd05c9: raises
fb14137a: raises
c7bdde41: raises
58dea0fc: raises
1277b64f: raises
2ede7b74: raises
