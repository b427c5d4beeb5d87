# Recorded from Paddle 3.3 by scripts/record.
e8a963ea: no kernel
22002519: no kernel
6305c84f: no kernel
023bee2a: no kernel
0fe7ae2a: no kernel
5744a7ce: no kernel
c4b9ddff: no kernel
885240dc: no kernel
c9659dff: no kernel
91c6941b: no kernel
3dcb7173: no kernel
65687897: [f32 2x3 any crc=f2e10506]
c93eda78: [f64 2x3 any crc=e3af933e]
21377642: [f64 2x3 any crc=135a3253]
6180139f: [f64 2x3 any crc=01db84a8]
d46f7177: [f64 - any crc=8bc02d9c]
aae5b859: [f64 0x2 any any]
