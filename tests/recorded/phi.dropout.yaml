# Recorded from Paddle 3.3 by scripts/record.
a2883995: no kernel
8041a6cf: no kernel
0fe058ed: no kernel
1df9f527: no kernel
e4994d25: no kernel
0a92c580: no kernel
9013a3bd: [f16 6x5 any any, u8 6x5 any any]
e6d78401: [bf16 6x5 any any, u8 6x5 any any]
69731bbf: [f32 6x5 any any, u8 6x5 any any]
8778931a: [f64 6x5 any any, u8 6x5 any any]
96e9d2f0: [f32 6x5 any any, u8 6x5 any any]
0a36abbf: [f16 6x5 any any, u8 6x5 any any]
369f6684: [f32 6x5 any any, u8 6x5 any any]
fb5c18b3: [f16 6x5 any any, u8 6x5 any any]
4a6b585a: [f32 6x5 any any, u8 6x5 any any]
35903335: [f16 6x5 any any, u8 6x5 any any]
ccf08b37: [f32 6x5 any any, u8 6x5 any any]
a40f8486: [f16 6x5 any any]
c0a28eac: [f32 6x5 any any]
c9d467d0: [f16 6x5 any any, u8 6x5 any any]
120b030c: [f32 6x5 any any, u8 6x5 any any]
47c1606d: [f16 6x5 any any, u8 6x5 any any]
322c0b4c: [f32 6x5 any any, u8 6x5 any any]
820fbd52: [f16 3x1367 any any, u8 3x1367 any any]
d23430f6: [f32 3x1367 any any, u8 3x1367 any any]
1e37221d: [f16 3x4 any any]
5936c989: [f32 3x4 any any]
1fc69c54: [f16 3x4 any any, u8 3x4 any any]
3d33afbb: [f32 3x4 any any, u8 3x4 any any]
5a5fe825: [f16 - any any, u8 - any any]
79f9934b: [f32 - any any, u8 - any any]
be798e9f: [f16 0x3 any any, u8 0x3 any any]
b3a5ce9f: [f32 0x3 any any, u8 0x3 any any]
