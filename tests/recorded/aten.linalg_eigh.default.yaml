# Recorded from PyTorch 2.13 by scripts/record.
53df4acb: raises
3fa0042c: raises
80b5b9a7: raises
f72d1c01: raises
6c2fe81d: raises
b8162bad: raises
774c5277: raises
dcf28202: raises
ec4ea66b: [f32 2x3 c KLWBwCdG7j/T2G1AVYkZwIjVwb9xh3tA, f32 2x3x3 9x1x3 any]
387765db: [f64 2x3 c YIS1CLawEcCg7tAgEAEGQBomy9ukFQpAUgXjWPJqFcDQav1gTtLxPyG71NbT2xZA, f64 2x3x3 9x1x3 any]
f178a236: [f32 2x3 c 9nvJwOg31D5CwjdAhTQRwcAZ47/FMmVA, c64 2x3x3 9x1x3 any]
934210b1: [f64 2x3 c v1iHr9e1GMDik761EVq+P/mmrHjXDBVAAxrcKnL9HsAmy+LrFDn6v4Av83EHmRhA, c128 2x3x3 9x1x3 any]
3ca3bf3b: [f32 2x3 c nGPtwCyBQEBp8olAB5SwwGAVEkAQ0a5A, f32 2x3x3 9x1x3 any]
