# Recorded from PyTorch 2.13 by scripts/record.
15aa666f: raises
6af5062f: raises
c73014bc: raises
ca3de842: raises
cfcb1a2f: raises
a8da789c: raises
71b044a7: raises
0b5aa021: raises
7446b6ca: [f32 2x3 c ztVZwKZ92L7x2GtASAsJwCIxEz88i61A, f32 2x3x3 9x1x3 any]
1357d479: [f64 2x3 c JpClScK5AcDrHzMgAeDxP3VZEUOsXxNAs5m6VsqXFsAAfnP1jZewP4tY3LF8aQRA, f64 2x3x3 9x1x3 any]
ccfc4de5: [f32 2x3 c 9FEQweBfzr9IW7pAaee3v+yx4z0JejxB, c64 2x3x3 9x1x3 any]
154d80b0: [f64 2x3 c 2wMHF41zE8APYPJumuqwP6B4shqbyBdAMs1eb7QIFcBolgyzqKEBwJ0W46TJPRVA, c128 2x3x3 9x1x3 any]
8cb6d555: [f32 2x3 c aOzUwBkFCT+aA5lAqmBiwBlhvr7cFphA, f32 2x3x3 9x1x3 any]
b855cabe: [f32 2x3 c HpzSwLKULsADIyRAMfrVwMh+dT/O4F5A, f32 0 c any]
3110ce9b: [f32 4 c qljewMpBd8CImQzAK7nPQA==, f32 4x4 1x4 any]
110891c9: [f32 0 c any, f32 0x0 c any]
40e5916a: raises
