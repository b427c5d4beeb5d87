# Recorded from PyTorch 2.13 by scripts/record.
59c92285: raises
b127a1c2: raises
fd325e83: raises
b26b344b: raises
8ec2f970: raises
33760b76: raises
c46befc3: [f16 - c g0A=]
143bc967: [bf16 - c EEA=]
f8c222f8: [f32 - c AUIYQA==]
4576d0fe: [f64 - c o3TGliZdAkA=]
84928617: [f32 - c mQP5Pw==]
fc29ac63: [f16 - c REA=]
3a8b467a: [f32 - c zTcSQA==]
9be2f8b9: [f16 - c //8=]
87ba646c: [f32 - c /////w==]
d7ef39fe: [f32 - c ZmsXQA==]
c846ca8a: [f32 - c AtoWQA==]
9245fd3b: [f16 - c tEA=]
386c171f: [f32 - c fVAUQA==]
316c0def: [f64 - c hP6Pz7siAkA=]
dd046bfc: [f16 - c hUA=]
772d81d8: [f32 - c 30QVQA==]
7e2d9b28: [f64 - c nyzufl18AkA=]
a140d4e9: [f16 - c qEA=]
9de919d2: [f32 - c PFITQA==]
205debd4: [f64 - c n33bP9KDAkA=]
1002377e: [f16 - c qEA=]
fef536ea: [f32 - c 6CsUQA==]
58a76a05: [f64 - c 3U0u1ZGHAkA=]
5e9b48db: [f16 - c 3UA=]
623285e0: [f32 - c YEwZQA==]
df8677e6: [f64 - c 0DH5KJSGA0A=]
94b809e3: [f32 - c xwFfPw==]
a68e6b61: [f32 - c 8aFdQA==]
0f6a1a61: [f32 - c /////w==]
ee785a83: [f32 - c /////w==]
