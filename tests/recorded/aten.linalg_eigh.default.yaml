# Recorded from PyTorch 2.13 by scripts/record.
53df4acb: raises
3fa0042c: raises
80b5b9a7: raises
f72d1c01: raises
6c2fe81d: raises
b8162bad: raises
774c5277: [f16 2x3 c TsYELqxB5MXnvlNA, f16 2x3x3 9x1x3 any]
dcf28202: [bf16 2x3 c V8BtPMBAnMC4vxNA, bf16 2x3x3 9x1x3 any]
ec4ea66b: [f32 2x3 c KLWBwCdG7j/T2G1AVYkZwIjVwb9xh3tA, f32 2x3x3 9x1x3 any]
387765db: [f64 2x3 c YYS1CLawEcCh7tAgEAEGQBomy9ukFQpAUgXjWPJqFcDOav1gTtLxPyK71NbT2xZA, f64 2x3x3 9x1x3 any]
f178a236: [f32 2x3 c +HvJwNQ31D5EwjdAhTQRwcIZ47/GMmVA, c64 2x3x3 9x1x3 any]
934210b1: [f64 2x3 c v1iHr9e1GMDik761EVq+P/mmrHjXDBVAAxrcKnL9HsAmy+LrFDn6v4Av83EHmRhA, c128 2x3x3 9x1x3 any]
3ca3bf3b: [f32 2x3 c nGPtwCyBQEBp8olAB5SwwGAVEkAQ0a5A, f32 2x3x3 9x1x3 any]
