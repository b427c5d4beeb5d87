# Recorded from Paddle 3.3 by scripts/record.
aad193fc: [bool - any crc=a505df1b]
d49b1481: no kernel
ff45eaf8: no kernel
ce8257c6: no kernel
bb6f3ce7: [bool - any crc=a505df1b]
3222d761: [bool - any crc=a505df1b]
be4731fd: [bool - any crc=a505df1b]
0d9a5e5a: [bool - any crc=a505df1b]
cbaa5adc: [bool - any crc=a505df1b]
42e7b15a: [bool - any crc=a505df1b]
e3caa576: [bool - any crc=a505df1b]
94ffea4d: [bool - any crc=d202ef8d]
8542ec96: [bool - any crc=d202ef8d]
052f9a5d: [bool - any crc=d202ef8d]
8bb69a0a: raises
ab842bdc: raises
f2e6fd97: raises
0997e807: [bool - any crc=d202ef8d]
4b7d97f6: [bool - any crc=d202ef8d]
7658eb3a: [bool - any crc=d202ef8d]
8f26c1cc: [bool - any crc=d202ef8d]
f31b7981: [bool - any crc=d202ef8d]
a083313b: [bool - any crc=d202ef8d]
5c970496: [bool - any crc=a505df1b]
2cb07ce8: [bool - any crc=a505df1b]
031fd829: [bool - any crc=a505df1b]
