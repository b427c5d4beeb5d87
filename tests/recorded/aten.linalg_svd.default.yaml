# Recorded from PyTorch 2.13 by scripts/record.
cd691d49: raises
b2367d09: raises
1ff36f9a: raises
12fe9364: raises
17086109: raises
701903ba: raises
a9733f81: raises
d399db07: raises
ac85cdec: [f32 2x4x4 16x1x4 any, f32 2x3 c 3N2tQGFoekBK9yo/vkCvQNrSEEBrq78/, f32 2x3x3 c any]
cb94af5f: [f64 2x4x4 16x1x4 any, f64 2x3 c OHwxwZX6GkCjJSwW/3URQBB5n0IMX/Q/MucIl01ZEUClgxhD+/4KQHMHbv8YS/E/, f64 2x3x3 c any]
143f36c3: [c64 2x4x4 16x1x4 any, f32 2x3 c 69QeQdGv2UDwRoFA13odQZqGwUCRUmpA, c64 2x3x3 c any]
cd8efb96: [c128 2x4x4 16x1x4 any, f64 2x3 c AnNtBdjeIEDCQBIzkrIVQP/pJ/Fy/wJARrLtqv0TH0BNWggvqCcWQHHeRDdllwJA, c128 2x3x3 c any]
bdc5316f: [f32 2x4x4 16x1x4 any, f32 2x3 c YRMAQf9tfUAZMEc/c5jhQD9Bp0AhnSZA, f32 2x3x3 c any]
a01593a6: [f32 2x4x3 12x1x4 any, f32 2x3 c 38ahQKKhXkCrbsc+sHvBQJl5a0An7CRA, f32 2x3x3 c any]
16bf36ec: [f32 2x2 1x2 any, f32 2 c BASSQPr/gUA=, f32 5x5 c any]
7349d107: [f32 2x0 1x2 any, f32 0 c any, f32 0x0 c any]
50cd7c89: raises
