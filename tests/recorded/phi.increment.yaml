# Recorded from Paddle 3.3 by scripts/record.
7c2fe4fd: no kernel
f9841b8d: no kernel
76435b1a: no kernel
2c4cf308: no kernel
2f165d59: raises
8916303f: raises
c0748008: raises
6fc92109: raises
c32e2e59: raises
652e433f: raises
f6f26599: raises
9987a534: raises
2e4ade77: raises
c20683f5: raises
a48a6ccf: [f32 - any D0zDPw==]
26e9f6bc: [f32 0x3 any any]
e2faf61d: raises
0d982b4c: raises
a2258a4d: raises
0ec2851d: raises
60947894: raises
1db5ec83: raises
538a5ba3: raises
a9437f93: raises
62e39ff6: raises
c575ca2d: raises
d9546ea6: no kernel
050f7bf3: no kernel
9275fdc2: no kernel
1a617978: raises
06bbd59b: raises
a6a6afea: raises
abce3210: [i32 1 any crc=da94a023]
556ea388: [f16 1 any mUM=]
bb99a21c: [f32 1 any xCRiQA==]
bd93217e: [i32 - any crc=169a2f2e]
c919cfe6: [f16 - any mMQ=]
307977e4: [f32 - any bsG3wA==]
7a71b678: [i32 1x1 any crc=55f63774]
b12fc5ad: [f16 1x1 any 7DA=]
bcf385ad: [f32 1x1 any 52OLQA==]
afe6ed35: [i32 0 any any]
9a28d7f7: [f16 0 any any]
f97259c3: [f32 0 any any]
9dd08fb7: raises
a81eb575: raises
cb443b41: raises
