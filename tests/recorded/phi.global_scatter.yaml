# Recorded from a stand-in by scripts/record.
6964a8ca: [bool 5x20 any crc=64a768a3]
ffa8663c: [u8 5x20 any crc=02b32009]
ec8ca45c: [i8 5x20 any crc=37a83a13]
7bf5162e: [i16 5x20 any crc=5e2001e8]
afeb64bb: [i32 5x20 any crc=5cf5f2dc]
f913fa34: [i64 5x20 any crc=ce60acb6]
f3f546cf: [f16 5x20 any qjiwwNFCycAjwHxD8LnqQ81A9bqfw2G2]
c1b3f2f4: [bf16 5x20 any 0Dv+v6i+Wz+5Pw9AVMALP+Y/2r8ZwPA+]
27eb345a: [f32 5x20 any VNwYQGVVQEASvHu/+U5Ov+kPd7987znAYcxNwO3cMsCtmlTAd/U3wI40kj8WKmhA]
7113aad5: [f64 5x20 any SHtyHxju4z+kNZXYXdEBQN7rj04GCALAwDy+jqQa4T/eoqweClcKQEy1qee8TQTAgF88OxMy67+Ivl6LZIjwP6gYPXIyqO8/hCgDsX2t9T8gGpcStmLpP/ix+DeFcAZA]
5feb0405: no kernel
09139a8a: [c64 5x20 any j+YwQD6hO732dxPAOokZwB0mSUCQ5XvACTITwKPsKUBVKHhAF6pSQEfAQsCBJ/q+0J5tv1ca7T8Hb0VA6ioLwGqN7j/CRVhAE552wLGBPkCP3ma+qkRvwGWbHMBv+2E/]
c6573063: [c128 5x20 any gBQ0W5oAzz82R2UQMisEwH6peL162AVAPK+9zzeuBMBiXLRgxBQMQHhRdSepd+o/SHT0PgNpAEB8su6KYsH/v3g7WeLeUf2/WFL85SMUCcAguFXKLXH9P+qt3ZViygfAeENu7hCrCUC4Qee5wYjpP0zDDtakPPo/VszOmM7mCcCAfrgUdS/1P0Bf3JgKlL6/6lBMlo6/BUAOz+lmDe0KQNiDwbtCr+4/5H708NTVA0CMUnpXHu/7P7JKMopOigVA]
85857553: [f32 5x20 any ltgBQA2YH0AcSN+/LYJzQLBkCcCG0KM/K/zGPzUAa0BHdV5A7i0FwCGrXkB8AztA]
1e0b49f6: [f16 5x20 any AAAAgABAALwAOAB8APz//wAAAIAAQAC8]
acb3da96: [f32 5x20 any AAAAAAAAAIAAAABAAACAvwAAAD8AAIB/AACA//////8AAAAAAAAAgAAAAEAAAIC/]
6c1abc84: raises
7fa495c2: [i32 2x3 any crc=eaf289a4]
9aede848: [f16 2x3 any /jpPO5RBksAYQfKw]
3d6ad029: [f32 2x3 any C9cawM8gtD/4gSU/xjZjwGpzrb8QrEJA]
7e66fff5: raises
9b2f827f: raises
3ca8ba1e: raises
063816cb: raises
e3716b41: raises
44f65320: raises
adf51560: raises
48bc68ea: raises
ef3b508b: raises
