# Recorded from Paddle 3.3 by scripts/record.
38e725f3: no kernel
0d8adebf: no kernel
af100bd5: no kernel
cf86cb5f: no kernel
3923b598: no kernel
f50bca03: no kernel
496d2dea: [f16 2x3x5 any any]
c9d30361: [bf16 2x3x5 any any]
bfc8532d: [f32 2x3x5 any any]
73e02cb6: [f64 2x3x5 any any]
67b3355d: [f64 2x3x5 any any]
33e54b14: [f64 3x1367 any any]
f9620fd1: [f64 3 any any]
eb06c77b: [f64 0x3 any any]
