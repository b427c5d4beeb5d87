# Recorded from Paddle 3.3 by scripts/record.
fb526114: no kernel
840d0154: no kernel
29c813c7: no kernel
24c5ef39: no kernel
21331d54: [i32 2x3x5 any any]
46227fe7: [i64 2x3x5 any any]
9f4843dc: no kernel
e5a2a75a: no kernel
9abeb1b1: no kernel
fdafd302: no kernel
8b0f5815: no kernel
1f1b0965: no kernel
14474e58: [i64 2x3x5 any any]
1e814ad7: no kernel
8cb16801: [i32 4101 any any]
9be31b0c: raises
f4bced45: [i32 - any any]
f73e036a: [i64 - any any]
3b08f87a: raises
90da47cd: raises
