# Recorded from Paddle 3.3 by scripts/record.
f5c3ad49: no kernel
99bce3ae: no kernel
26a95e25: no kernel
5131fb83: no kernel
ca330f9f: no kernel
1e0acc2f: no kernel
d150b5f5: raises
7aee6580: raises
4a5241e9: [f32 - any AMAIxA==]
9e6b8259: [f64 - any //////8XgcA=]
576445b4: [c64 - any AcAIxAAAAAA=]
355ef733: [c128 - any //////8XgcAAAAAAAAAAAA==]
6e22e2ca: [f32 - any AMAIxA==]
bde04d53: [f32 2 any AAAAgAAAkME=]
de1c6cc5: [f32 2 any AACAPwAAgD8=]
c9659dff: raises
