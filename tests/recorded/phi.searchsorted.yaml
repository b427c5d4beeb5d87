# Recorded from Paddle 3.3 by scripts/record.
215a7282: no kernel
b796bc74: no kernel
a4b27e14: no kernel
33cbcc66: no kernel
e7d5bef3: [i64 3x50 any crc=e52bfb86]
b12d207c: [i64 3x50 any crc=07122d2d]
bbcb9c87: [i64 3x50 any crc=d0b060f5]
898d28bc: [i64 3x50 any crc=87b2cff9]
6fd5ee12: [i64 3x50 any crc=88fa7a05]
392d709d: [i64 3x50 any crc=09f9d251]
6bdc392d: [i64 3x50 any crc=8a137aea]
75524ee4: [i32 3x50 any crc=08b40d74]
569e24cc: [i32 3x50 any crc=d7e2c851]
43ee20f1: [i32 3x50 any crc=a6ccb8d0]
bf337daf: [i64 3x50 any crc=58d300db]
6edca7d1: [i64 3x50 any crc=8965d927]
0595489a: [i64 3x50 any crc=29bd898a]
ddae9b0a: [i64 2x3 any crc=78e74e03]
16f1c5c7: [i64 2x3 any crc=78e74e03]
dac10421: [i64 2x3 any crc=78e74e03]
2931a016: [i64 3 any crc=49091c88]
e2d85a1c: [i64 3 any crc=49091c88]
39312ac1: [i64 - any crc=a988dff7]
b6e012fc: [i64 - any crc=6522df69]
3d020de6: [i64 - any crc=6522df69]
1636cc04: [i64 2 any crc=ecbb4b55]
2d8c54f6: [i64 2 any crc=ecbb4b55]
4adea07b: [i64 2 any crc=ecbb4b55]
101d474f: raises
f3c03703: raises
c0c6dc14: raises
75ff78fe: raises
76f5ba9d: raises
ad2ade41: raises
