# Recorded from PyTorch 2.13 by scripts/record.
d81ab728: raises
00490100: raises
fded1923: raises
dba346bc: raises
c7fbda69: raises
e3f3d4dd: raises
e397276c: [f16 2x3x5 c any]
38de67f9: [bf16 2x3x5 c any]
ffcfbbb9: [f32 2x3x5 c any]
dbc7b50d: [f64 2x3x5 c any]
333e978b: [f32 2x3x5 c any]
a72ac6fb: [f64 2x3x5 c any]
ac7681c6: raises
098ec55b: raises
9c64d716: [f16 - c any]
5ac63d0f: [f32 - c any]
9d56d43d: [f16 4101 c any]
fa0420b0: [f32 4101 c any]
610cbcc0: raises
f26211a9: raises
