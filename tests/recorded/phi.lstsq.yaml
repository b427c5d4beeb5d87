# Recorded from Paddle 3.3 by scripts/record.
2736aaec: no kernel
309fa820: no kernel
2701acb6: no kernel
6aabd91d: no kernel
edf7476c: no kernel
4a8016ac: no kernel
54a803c5: raises
51a40936: raises
d3f49db4: [f32 2x2 any 0LPOvnf8G74UbxY/GeaNvg==, f32 2 any 4y6HQL8IUUE=]
7483cc74: [f64 2x2 any 5nQWaP5Q1j/FH80v5HbJPyavWEQWTZ4/ufLTByD91b8=, f64 2 any jWsoTgjWFEA2tjDseL4MQA==]
617d7a3c: no kernel
6e720d50: no kernel
ab69f317: [f32 2x2 any SzydPEGMiL7FmwS/As3cPg==, f32 2 any aWkDPVcVAj8=]
22b745cf: [f32 2x2 any 0n7DPpEhC74XrTg92Ps9Pg==, f32 2 any 3PGcP2aXn0E=]
553d57b7: [f32 2x2 any Q6+avq6Bk74k07U9f9dGvg==, f32 2 any Y6RSQFNhXUE=]
ab71e861: [f32 2x2 any jcgGv5PHqj3th7o+1B5DPQ==, f32 2 any 4tnRQKHlJz4=]
3b233699: [f32 2x2 any QVukvSDbX768/dS+E42uPg==, f32 2 any N+i8P3Y8EDw=]
f49ffc11: [f32 2x5 any LYonPuwizDs7iNK9v22pPtpGY764mAy/NOHsvhKhkb62iRG+cZ2bvQ==, f32 5 any jZ0jQVt+FD49qU9BEvSUQL68DkE=]
1b71b979: [f32 3x4 any lnNjPlERZL0cu3Y+iIRJveatAL+ET4++AQ4PPsTZ3j37mVA+KqtHPek6Vz32Rja9, f32 0 any any]
14bf372a: [f32 2x2x1 any c8AUP8cSST/cC8o+PyErvw==, f32 0 any any]
d7a98a6d: [f32 2x4 any 4VH9uvjlr76WV4O+x6VZPtT2rL5g6uO+alfsPpfgV70=, f32 4 any L4/1QC2sH0CqlGY+07cOQQ==, i32 - any crc=8b4d1797, f32 2 any ZqYeQdiXzkA=]
42604975: [f32 3x1 any DxxovswzrL7WXno6, f32 0 any any, i32 - any crc=8b4d1797, f32 2 any Gf4gQVqs00A=]
766ed0c0: [f32 2x1 any 6FbLPehWSz4=, f32 0 any any, i32 - any crc=99f8b879, f32 2 any m6nWQAAAAAA=]
8902bcdc: [f32 2x1 any eb/DvXm/Q74=, f32 0 any any, i32 - any crc=99f8b879]
f1a45e23: raises
