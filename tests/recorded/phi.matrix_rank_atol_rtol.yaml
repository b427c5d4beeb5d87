# Recorded from Paddle 3.3 by scripts/record.
5fae5cf9: raises
5108dd25: raises
641269d8: raises
b024c2aa: raises
ebe15c7b: raises
922c4242: raises
ac265e31: raises
4f6376da: raises
f7e3c0e0: [i64 2 any crc=8e79da5a]
8e2eded9: [i64 2 any crc=8e79da5a]
3300576f: [i64 2 any crc=8e79da5a]
9a1728eb: [i64 2 any crc=8e79da5a]
a0eb0871: [i64 2 any crc=8e79da5a]
7da307af: [i64 2 any crc=8e79da5a]
516829b6: [i64 - any crc=a988dff7]
3def8ca6: [i64 - any crc=2707d814]
0fd142a4: [i64 2 any crc=ecbb4b55]
