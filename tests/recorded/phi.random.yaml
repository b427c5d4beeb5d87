# Recorded from Paddle 3.3 by scripts/record.
c061597a: no kernel
46b0b6bd: no kernel
4b950051: no kernel
a2565c65: no kernel
7412316c: [i32 2x3x5 any any]
e81b93b2: [i64 2x3x5 any any]
8e46ce22: [f16 2x3x5 any any]
8d48e623: [bf16 2x3x5 any any]
5802a32b: [f32 2x3x5 any any]
c40b01f5: [f64 2x3x5 any any]
d060f52f: [i64 2x3x5 any any]
7710be0c: [f16 3x1367 any any]
66121d94: [i32 - any any]
1c9eefd5: [i64 - any any]
bc18e6e8: no kernel
8dcd5353: no kernel
