# Recorded from PyTorch 2.13 by scripts/record.
f6440cf7: raises
18f7a68a: raises
7458e662: raises
0dba6ab9: raises
3fe1e6d9: raises
c5828f20: raises
33287431: [f16 2x3x2 c o0kxxzbMx8nGTRbJpk3pzSBQYSyPvHen]
ac5d2ef7: [bf16 2x3x2 c M8GnQVE/Q0A9wBXB+UFKvxG/tz8YQsdB]
0173f851: [f32 2x3x2 c vPihwbA1CcITR5fAII+dQHWmaz/xcpLAF1YawMU82UGlDf9BOkemwHU2GT0mxidA]
fb1091a8: [f64 2x3x2 c zWMIkVN2PsDlp/U51HwQwOdMyEq38wVAGz5z1adyJED0Nyl4yQLRv7HWy8r2c+U/lHOkMvNiE0Dv5soLZSM5wD2MOZM0HxhA3uKOltBSR0DX7cClaJzGv47j+vNCF9Q/]
cbbf760a: [f32 2x3x2 1x2x6 JgEpP89RBcCTx2TAz7b8wPeVrz9VTMO/oN5WvyO4H0EFVE3AfZ0LP/fvqkFYrRPC]
275f84ce: [f32 - c kDiIPg==]
32f44dd7: [f32 0x3 c any]
f5cb2359: [f16 3x1367 c FT8Xs14+/jjCvkzIGk5UT/+1ZlEUNfQs]
6abe799f: [bf16 3x1367 c GcD2QTrANkG7P6m+MUD5v9BAHsAGv2nA]
c790af39: [f32 3x1367 c gOrswQLhJ8FJadJAu2isv7CxoT+ptZHAKCeZwb//GsLhe4w/qdOovwk2ML44+EpA]
501f2a1d: [f32 2x8x3x3 72x1x24x8 acmJQa0T9z2oGijCiG/1wRcVhj8WHErAMs9mP1daEz/3/XA/PsTnvyKWqEDe00BB]
b5617ad6: [f32 2x8x3x3 72x1x24x8 CUkwwC6ZhUEhvp9BQpIVQCwGzkEcuutBcRI2wOLDQ8AleAFAxU3SwKBlFr7JhPi/]
3697e063: [f32 5 c GnRFt8kA6rmPVjc5THLauD+XZ7k=]
c24bb264: [f16 8x8 c AAAAgABAALwAOAB8APz//wAAAIAAQAC8ADgAfAD8//8AgAAAAMYAQgC+APwAfP//AAAAgAAAAIAAAP///////wAAAIAAPgC6ADYAfAD8////////APwAfAD8APwAfP///////wD8AHwA/AD8AHz///////////////////////8=]
f0e6aeba: [f32 8x8 c AAAAAAAAAIAAAABAAACAvwAAAD8AAIB/AACA//////8AAAAAAAAAgAAAAEAAAIC/AAAAPwAAgH8AAID//////wAAAIAAAAAAAADAwAAAQEAAAMC/AACA/wAAgH//////AAAAAAAAAIAAAAAAAAAAgAAAAAD///////////////8AAAAAAAAAgAAAwD8AAEC/AADAPgAAgH8AAID/////////////////AACA/wAAgH8AAID/AACA/wAAgH////////////////8AAID/AACAfwAAgP8AAID/AACAf////////////////////////////////////////////////w==]
2deb3c9f: [f16 5x64 c P828Og8/4UbxSCFFcUxG0Ew+OUF2zWk6]
be8591f6: [f32 5x64 c rB+mQKufFj8sh8LA3WocQQqdVEBOsx6/B9GDQdJdD8LeVek/HcSKQT8O+0HaMPQ/]
c5cc011e: [f16 5x64 c l8FzSDxA3rlJu1lQSk37xJnFi0XKyJpE]
d9949dcb: [f32 5x64 c 8Jl0wWs5G0Es33ZB4n/4v/imjj8GPcNBRr0cwhQ8yz1mWac+dvRTQLjh4MG8rTRB]
9a02e5c3: [f16 2x3x4 c S7TDJ8WzQqfizyFDI8+qwqY+A7IFPp8xkySorJWxxbUzQEfIIM1M0RavNjdTPHhA]
9ff417ae: [f32 2x3x4 c +lAOwMGQ8ME7agxAaCmKwdtpNkAJLBpC+fkzwKEWsUGA7T/AljYiwhNdPUAsU7rB+FWuwYM9eL9N+pXB3x4jwFR030EyF58/xzvAQU4UUUD2G+vBbGOnv4pCysH/+1vA]
bf052691: [f16 3 c wFEG0bNP]
11368dab: [f32 3 c 4FchwsjyCkErqRBC]
332fb850: raises
86b55cda: [f32 3 c UxRxP+O9d0HHCNG/]
82e75c15: [f64 3 c 7PJKPc9AKsAI28MSKhowQPUihJ2I8BXA]
962526c5: [f16 3 c o04BNxzN]
e689251b: [f32 3 c 4oXgPkDxPkC91o0/]
ab2248ef: [f32 3 c 6c9hQuJ0RsLt/utB]
054f22ac: raises
ac7a8a43: raises
0caf6d2f: raises
6ac61d57: [f16 3 c SsEDQ7BE]
f1c4e94b: [f32 3 c JcsWv20IYEAIzILA]
767cff11: [f16 3 c LEXJTY8w]
46ebf5cb: [f32 3 c Vi60Qaga8sHacFvB]
e60e3ef1: no kernel
9f04c238: no kernel
34f99278: no kernel
a63773d8: no kernel
