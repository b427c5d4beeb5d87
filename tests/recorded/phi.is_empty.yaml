# Recorded from Paddle 3.3 by scripts/record.
e8a963ea: no kernel
22002519: no kernel
6305c84f: no kernel
023bee2a: no kernel
0fe7ae2a: [bool - any crc=d202ef8d]
5744a7ce: [bool - any crc=d202ef8d]
c4b9ddff: [bool - any crc=d202ef8d]
885240dc: [bool - any crc=d202ef8d]
c9659dff: [bool - any crc=d202ef8d]
91c6941b: [bool - any crc=d202ef8d]
3dcb7173: no kernel
65687897: no kernel
c93eda78: no kernel
276d93fc: [bool - any crc=d202ef8d]
73d12eb7: [bool - any crc=d202ef8d]
a44d9403: [bool - any crc=d202ef8d]
96ea21f9: [bool - any crc=a505df1b]
5db4522c: [bool - any crc=a505df1b]
5068122c: [bool - any crc=a505df1b]
d09f1437: [bool - any crc=d202ef8d]
ab0d2c1f: [bool - any crc=d202ef8d]
f7efc102: [bool - any crc=d202ef8d]
