# Recorded from Paddle 3.3 by scripts/record.
f5c3ad49: no kernel
99bce3ae: no kernel
26a95e25: no kernel
5131fb83: no kernel
ca330f9f: no kernel
1e0acc2f: no kernel
d150b5f5: raises
7aee6580: raises
4a5241e9: [f32 2 any AACAvwu+yUA=]
9e6b8259: [f64 2 any AAAAAAAA8L/J1UZtwTcZQA==]
576445b4: [c64 2 any AACAvwAAAAAMvslAAAAAAA==]
355ef733: [c128 2 any AAAAAAAA8L8AAAAAAAAAAMnVRm3BNxlAAAAAAAAAAAA=]
6e22e2ca: [f32 2 any AACAvwu+yUA=]
bde04d53: [f32 2x2 any AAAAAAAAgL8AAID/2vs4QA==]
de1c6cc5: [f32 2x2 any AACAPwAAgD8AAAAAAAAAAA==]
c9659dff: raises
