# Recorded from PyTorch 2.13 by scripts/record.
59c92285: raises
b127a1c2: raises
fd325e83: raises
b26b344b: raises
8ec2f970: raises
33760b76: raises
c46befc3: [f16 - c zjI=]
143bc967: [bf16 - c /L4=]
f8c222f8: [f32 - c 16rcvQ==]
4576d0fe: [f64 - c IxRmcpvD0L8=]
84928617: [f32 - c Fv6aPg==]
f6e15112: [f32 - c qzJBvw==]
642fb0b2: [f32 - c axrKvg==]
62f50062: [f64 - c AAAAAIAM2r8=]
f03be1c2: [f64 - c AAAAbJtJzb8=]
69a9475f: raises
fb67a6ff: raises
8098317d: raises
56dc5c74: raises
9be2f8b9: [f16 - c //8=]
87ba646c: [f32 - c /////w==]
d7ef39fe: [f32 - c 6rCwvQ==]
c846ca8a: [f32 - c bU89vQ==]
9245fd3b: [f16 - c 8ak=]
386c171f: [f32 - c 3ssGvg==]
316c0def: [f64 - c Tz0d5tqUUb8=]
dd046bfc: [f16 - c Ths=]
772d81d8: [f32 - c bao1vQ==]
7e2d9b28: [f64 - c Aff/YvE3lL8=]
a140d4e9: [f16 - c aSw=]
9de919d2: [f32 - c 1bTjuw==]
205debd4: [f64 - c LokSMGrCoL8=]
1002377e: [f16 - c wR0=]
fef536ea: [f32 - c m62/uw==]
58a76a05: [f64 - c VFC01tOnjj8=]
5e9b48db: [f16 - c mTk=]
623285e0: [f32 - c qSnmvg==]
df8677e6: [f64 - c 1XZ8raXHu78=]
94b809e3: [f32 - c ZOgWQA==]
a68e6b61: [f32 - c JLH+Pg==]
0f6a1a61: [f32 - c fa07wA==]
ee785a83: [f32 - c /////w==]
