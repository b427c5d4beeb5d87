# Recorded from Paddle 3.3 by scripts/record.
7f72417c: no kernel
e2d57c94: no kernel
9daf56e2: no kernel
3d464ee3: no kernel
fd9e08df: no kernel
cc4bbd64: no kernel
b012f9da: [f16 3 any DUlzuA5G]
cc449ede: [bf16 3 any msFAQUXB]
70cabfe6: [f32 3 any HiSDQHBubb+UEVbB]
411f0a5d: [f64 3 any rf3YpzfGFMCiZgFTgFM4wPDvKoLW1xZA]
52c82fc4: [f32 3 any JwwyQZowMD/RpJrB]
aba6ff82: [f16 3 any QEX//wD8]
88f71ff3: [f32 3 any AACoQP////8AAID/]
b8531c20: no kernel
bd7b113a: [f16 70 any 8FdIWDtYJVhyWKtXtljMWDZYp1gtWKRY]
c8967a1b: [f32 70 any rqMeQ5PDMENw5xBDzB0uQ5iwEkOOyy1D9Ww2Q2rOKkPEOxpDTjQoQwOZGkP6Ch1D]
b36e4211: no kernel
fee2b314: [f16 3 any AAAAAAAA]
3e3af528: [f32 3 any AAAAAAAAAAAAAAAA]
abc4af59: no kernel
e6485e5c: raises
26901860: raises
