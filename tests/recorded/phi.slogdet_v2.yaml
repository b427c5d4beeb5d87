# Recorded from Paddle 3.3 by scripts/record.
f5c3ad49: no kernel
99bce3ae: no kernel
26a95e25: no kernel
5131fb83: no kernel
ca330f9f: no kernel
1e0acc2f: no kernel
d150b5f5: raises
7aee6580: raises
4a5241e9: [f32 - any AACAvw==, f32 - any C77JQA==]
9e6b8259: [f64 - any AAAAAAAA8L8=, f64 - any ydVGbcE3GUA=]
576445b4: [c64 - any AACAvwAAAAA=, f32 - any DL7JQA==]
355ef733: [c128 - any AAAAAAAA8L8AAAAAAAAAAA==, f64 - any ydVGbcE3GUA=]
6e22e2ca: [f32 - any AACAvw==, f32 - any C77JQA==]
bde04d53: [f32 2 any AAAAAAAAgL8=, f32 2 any AACA/9r7OEA=]
de1c6cc5: [f32 2 any AACAPwAAgD8=, f32 2 any AAAAAAAAAAA=]
c9659dff: raises
