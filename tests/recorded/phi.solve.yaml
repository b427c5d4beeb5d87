# Recorded from Paddle 3.3 by scripts/record.
711e6236: no kernel
553aefb2: no kernel
aca7c81e: no kernel
9c058167: no kernel
08f428ff: no kernel
2e50dcf8: no kernel
36b5496b: raises
97e5cdd4: raises
a244e0f3: [f32 2x3x3 any nmrLvqvgZL7zp6y+TJV5Pv2VZz7SP5+6GJgRPvA8xzyVxYC+HjvgvNhunzydIVC+XQHpPpkD/j7vOa0+yIO4vi91tD4hcSi8]
84e014f4: [f64 2x3x3 any QVnX+rIb279KMu8CoNymP8Agu28sw8s/dKR4XtWD4j8Kg6ypoyfNv+VFELWOLtm/hDiBVotIxj/QMNoEj1/UPx+OUEX+TtG/bc8NWpi51j9IFENntt7Ov1sZZSkHj9a/6wIYtk6JsT/8IOSncEbBv7W1fSNNqeA/K+YmIvBn2b/ZOtri9SzIv9LKccJzY7G/]
e28facf0: no kernel
44e70865: no kernel
dca56fcb: [f32 2x3x3 any keMRPUnHOT5Z3ps+lfRaPonTgT4jS4++1z8SvidP5T3DzLQ+YWqdPtR3gT6gbcy+9nCTPqvP+LtQFAY/koYuvpwOxL78v2w+]
18f32d73: [f32 2x2 any byj2vuu0Qb+zxe6+k6fivg==]
be0c0e6b: [f32 2x2 any PyYpv2sCNL/8YVU/xiHTvg==]
4cdde94d: [f32 3x2x2x4 any mVdpP5upH78kgkk/feLzPStpmr9R9ak+UHUqP4mR9r7Q9oK/7vevPksMsz42Pby+iUsxP79UAL+/ZDE/vHGUPQvWmr++82w/whFOPn7dT79FKX4//qeiv89pj78vkSg/RCxrP084ib8ivVe/G2McP6rwc78fYzM/bvjXPS3bI7+ol1C/bkCCPybrpj89CUg9DzkOP7FCiL9S9cy/3+6MP2B7CT/rPHC/Xtivv398ST/97CW/MfJJP6hsfz9Ln9A9]
c91f7cc1: raises
43d1276f: [f32 0 any any]
8f00e484: raises
