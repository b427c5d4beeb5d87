# Recorded from PyTorch 2.13 by scripts/record.
7760ba55: [bool - c crc=d202ef8d]
64e4c3a4: [i64 - c crc=2707d814]
6573f50f: [i64 - c crc=2144df1c]
30aa43d1: [i64 - c crc=e168d193]
81807d5b: [i64 - c crc=2707d814]
4ac58866: [i64 - c crc=2b81d605]
be4024eb: [f64 - c crc=ecec1a2a]
3ccd59ca: [f64 - c crc=3be147a1]
0f6a1a61: [f64 - c crc=8612b760]
c42fef5c: [f64 - c crc=35488559]
7533c777: [c128 - c crc=91428477]
be76324a: [c128 - c crc=2df34646]
542d9d61: [c128 - c crc=2a4dc03f]
25facc4c: [f64 - c crc=6522df69]
b49296ad: [f64 - c crc=6522df69]
e82779c2: [i64 - c crc=a50ed1e6]
eba4d814: [f64 - c crc=f0cab95a]
94b809e3: [f64 - c crc=5abbced5]
ebb3df2f: raises
20edacfa: raises
2d31ecfa: raises
