# Recorded from PyTorch 2.13 by scripts/record.
1d54e15b: raises
712bafbc: raises
ce3e1237: raises
b9a6b791: raises
22a4438d: raises
f69d803d: raises
39c7f9e7: raises
92792992: raises
a2c50dfb: [f32 - c AMAIxA==]
76fcce4b: [f64 - c AAAAAAAYgcA=]
bff309a6: [c64 - c AcAIxAAAAAA=]
ddc9bb21: [c128 - c //////8XgcAAAAAAAAAAAA==]
f43d7ec4: [f32 - c AMAIxA==]
4abd8d6f: [f32 2 c AAAAgAAAkME=]
64c9da7b: [f32 2 c AACAPwAAgD8=]
40e5916a: raises
