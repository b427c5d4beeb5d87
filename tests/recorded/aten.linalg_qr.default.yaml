# Recorded from PyTorch 2.13 by scripts/record.
cd691d49: raises
b2367d09: raises
1ff36f9a: raises
12fe9364: raises
17086109: raises
701903ba: raises
a9733f81: raises
d399db07: raises
ac85cdec: [f32 2x4x3 12x1x4 any, f32 2x3x3 9x1x3 any]
cb94af5f: [f64 2x4x3 12x1x4 any, f64 2x3x3 9x1x3 any]
143f36c3: [c64 2x4x3 12x1x4 any, c64 2x3x3 9x1x3 any]
cd8efb96: [c128 2x4x3 12x1x4 any, c128 2x3x3 9x1x3 any]
bdc5316f: [f32 2x4x3 12x1x4 any, f32 2x3x3 9x1x3 any]
5af52945: [f32 4x4 1x4 any, f32 4x2 1x4 any]
c6c49946: [f32 2x2 1x2 any, f32 2x5 1x2 any]
25a829e6: [f32 0 c any, f32 2x2 1x2 any]
7df12db3: [f32 2x2 1x2 any, f32 2x0 1x2 any]
23dfd0fc: raises
