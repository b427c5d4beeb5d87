# Recorded from PyTorch 2.13 by scripts/record.
7760ba55: [bool - c crc=d202ef8d]
64e4c3a4: [i64 - c crc=2707d814]
6573f50f: [i64 - c crc=2144df1c]
30aa43d1: [i64 - c crc=e168d193]
81807d5b: [i64 - c crc=2707d814]
4ac58866: [i64 - c crc=2b81d605]
be4024eb: [f64 - c AAAAAAB8B8A=]
3ccd59ca: [f64 - c AAAAAACg+L8=]
0f6a1a61: [f64 - c AAAAoK91B8A=]
c42fef5c: [f64 - c 8OwQazE72T8=]
7533c777: [c64 - c AGApwADAMsA=]
be76324a: [c64 - c PwuAv3A9W0A=]
542d9d61: [c64 - c ZKUlQDS6DMA=]
25facc4c: [f64 - c AAAAAAAAAAA=]
b49296ad: [f64 - c AAAAAAAAAAA=]
9db16190: [i64 - c crc=f2a1c4a9]
9e32c046: [f64 - c AAAAAAC8AcA=]
e12e11b1: [f64 - c AAAAgKJID0A=]
d985bdad: raises
12dbce78: raises
1f078e78: raises
ebb3df2f: raises
20edacfa: raises
2d31ecfa: raises
