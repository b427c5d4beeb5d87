# Recorded from Paddle 3.3 by scripts/record.
8a48a6d8: no kernel
f517c698: no kernel
58d2d40b: no kernel
55df28f5: no kernel
5029da98: no kernel
3738b82b: no kernel
ee528410: [f16 2x3x2 any 4DG9Om+26rgetIS0jDQ+tms05Tkls/sx]
94b86096: [bf16 2x3x2 any 2T0Cvw+/zL4Yv4U+8b4Gv4y+fj81vhS/]
eba4767d: [f32 2x3x2 any yiE8PqV5L75Qrby+2HkpP64tIL/HyPw9Yf4hvpvXFj8X4Yu+ucHdvmlcDb9JpBY/]
8cb514ce: [f64 2x3x2 any gLJbeauwpD+41MBl03XUPxiyQx5/WMO/EDmg/jBD3D8AOdJXIqyTv/AggrwJ/6W/1GiwaNFC0D9gn6fVyzGlv4ZhH7OllOE/YIjW/zz2rr8gxs+FUJzKv4Cg7AZPkZC/]
a65fe179: [f32 2x3x2 any Fp3rvmUqu75tHCc/2ioIP9CVUr4vZBW/wAIavyFHSz+er0u8bqfIPjk4Pr5IrTq8]
05e80db9: [f16 2x3x2 any oTnmNa43tjhOrIuzPzpMOpS02zkXsOC1]
357f0763: [f32 2x3x2 any YEeRvIpaRT+Tsbq+5Sh+vvQ4GD95dG4/k1aTvsNmHT9MGRY/FUlmvqK8Mj8+NcY+]
61501fc0: [f32 - any 8nwevw==]
c285be3d: [f32 0x3 any any]
762a3800: [f16 3x1367 any rjDHOxy0o7SsuIY7Ca1ys7m3s7h4r+Q3]
0cc0dc86: [bf16 3x1367 any mb7kvvU+eD4DP82+Ej6svhO/8r4FvqE+]
73dcca6d: [f32 3x1367 any zfqGPneYDb9Tb5C+9a64vkrkmL70NvA9+0L+u3/VBr/Hvtk+CoYKv77uxT6orwq/]
f699ad69: [f32 2x8x3x3 any I5DVvq5tSr6RrXC+DbprPyoRP72/qK6+wgkNvs7INz+TNJo9KWALP4Jm8j7sd2E/]
59fb814e: [f32 5 any 2kZHP4mKjL7FSK0+T00Pv6Ao3r4=]
b0013dcc: [f16 17 any wrbitja4jzdsOgy23alasrQ3AiwnONO2drQttPm3BjmirQ==]
fd535109: [bf16 17 any QD61vuk+0b5SPzI/t75bP7g9AT8ZPxQ/FL8OvhS/ez/bPA==]
d753c941: [f32 17 any Hh4tPndM1T52Wxs/C5lVPsq4TT/v9Rm/smlvPqq9Zz8XZCc9KWNnvfeERz84NSk/qVyqvkkdBL8hBWo/CyskP+p0SD8=]
2709f4f1: [f64 17 any UPmy89LCu7/gAHrh+3TjvyD/MgbpNec/uoMjusbP4L+A9jjeNcnYv2LnjF0/aOw/Fh6IYP0f6T+9ILccxlbjv8BMmUMPnMK/PAtCCwub4D8Sz7Q0J/zvP0wx2Ct2+do/lb0YJCxI4r9AX1REJFy1P1gi7N9EXNw/0NsNy5Y/sL+QmRSWDE/Cvw==]
e3324203: [f16 2x3 any QzFUNLK0Iycptf45]
d7cff552: [f32 2x3 any UqQOv6GkUL6lvWI+IU59PxtMz744qdI+]
4d12800b: [f16 9 any AAAAgABCmrsAvAC8AHwAvP//]
4503809e: [f32 9 any AAAAAAAAAIAAAEBAKEFzvwAAgL8AAIC/AACAfwAAgL//////]
