# Recorded from Paddle 3.3 by scripts/record.
7242d6d1: no kernel
5c1868fa: no kernel
f2a5adf0: no kernel
e3dd4420: no kernel
ae5d7ef4: [i32 7x3 any any, i64 7 any any, i64 1 any any]
6ac65725: [i64 7x3 any any, i64 7 any any, i64 1 any any]
0080dd2c: [f16 7x3 any any, i64 7 any any, i64 1 any any]
7218cff3: [bf16 7x3 any any, i64 7 any any, i64 1 any any]
4d00e7f8: [f32 7x3 any any, i64 7 any any, i64 1 any any]
899bce29: [f64 7x3 any any, i64 7 any any, i64 1 any any]
13cb90fc: no kernel
d750b92d: no kernel
b025b627: no kernel
20c2e0bd: [f32 7x3 any any, i64 7 any any, i64 1 any any]
6e5d648d: [f16 7x3 any any, i64 7 any any, i64 1 any any]
cb1f13ee: [f32 7x3 any any, i64 7 any any, i64 1 any any]
eb52bb17: raises
f04615c2: [i32 20x30x2 any any, i64 600 any any, i64 1 any any]
f678065a: [f16 20x30x2 any any, i64 600 any any, i64 1 any any]
d5209273: [f32 20x30x2 any any, i64 600 any any, i64 1 any any]
9b1f145a: [i32 4 any any, i64 1 any any, i64 1 any any]
78c26416: [f16 4 any any, i64 1 any any, i64 1 any any]
4bc48f01: [f32 4 any any, i64 1 any any, i64 1 any any]
