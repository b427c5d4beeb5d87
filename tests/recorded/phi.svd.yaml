# Recorded from Paddle 3.3 by scripts/record.
e731731e: no kernel
986e135e: no kernel
35ab01cd: no kernel
38a6fd33: no kernel
3d500f5e: no kernel
5a416ded: no kernel
832b51d6: raises
f9c1b550: raises
86dda3bb: [f32 2x4x3 any any, f32 2x3 any vprRQHafS0A2ufo/H8OyQGPbh0Bwya0/, f32 2x3x3 any any]
e1ccc108: [f64 2x4x3 any any, f64 2x3 any V2FAEZpfGUAlSAgyvtcWQMmWBLSbYAFA8E9Z4SDNHUC4yZB0IG0PQG7796VOwQhA, f64 2x3x3 any any]
3e675894: [c64 2x4x3 any any, f32 2x3 any b8cIQdS420CKpFBADDwZQSyotkAKg59A, c64 2x3x3 any any]
e7d695c1: [c128 2x4x3 any any, f64 2x3 any pGjWxPXKI0BKpbsoMg8bQNh/roRekANA29C9F4CdHECRg7PqTo0XQFooIsEzZ/I/, c128 2x3x3 any any]
18dcc599: [f32 2x4x3 any any, f32 2x3 any F/zbQKEki0CbOjtAHu/CQOLMoEDfC44/, f32 2x3x3 any any]
6389e5f0: [f32 2x4x4 any any, f32 2x3 any A0nYQEgQUkAOM80/wCjSQFiQU0AzPGo/, f32 2x3x3 any any]
9f3f3a79: [f32 2x2 any any, f32 2 any KYjcQHZsjEA=, f32 2x5 any any]
c6722525: [f32 2x0 any any, f32 0 any any, f32 0x0 any any]
d25f0a00: raises
