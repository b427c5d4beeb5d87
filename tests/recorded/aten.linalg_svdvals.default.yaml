# Recorded from PyTorch 2.13 by scripts/record.
cd691d49: raises
b2367d09: raises
1ff36f9a: raises
12fe9364: raises
17086109: raises
701903ba: raises
a9733f81: raises
d399db07: raises
ac85cdec: [f32 2x3 c 3N2tQGFoekBK9yo/vkCvQNrSEEBrq78/]
cb94af5f: [f64 2x3 c OHwxwZX6GkCgJSwW/3URQBB5n0IMX/Q/MOcIl01ZEUCmgxhD+/4KQHQHbv8YS/E/]
143f36c3: [f32 2x3 c 69QeQdOv2UDvRoFA1XodQZiGwUCRUmpA]
cd8efb96: [f64 2x3 c A3NtBdjeIEDCQBIzkrIVQP/pJ/Fy/wJAR7Ltqv0TH0BLWggvqCcWQHHeRDdllwJA]
bdc5316f: [f32 2x3 c YRMAQf9tfUAZMEc/c5jhQD9Bp0AhnSZA]
16bf36ec: [f32 2 c BASSQPr/gUA=]
233ef34b: [f32 0 c any]
