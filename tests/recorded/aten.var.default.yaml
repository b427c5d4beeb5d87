# Recorded from PyTorch 2.13 by scripts/record.
59c92285: raises
b127a1c2: raises
fd325e83: raises
b26b344b: raises
8ec2f970: raises
33760b76: raises
c46befc3: [f16 - c F0U=]
143bc967: [bf16 - c okA=]
f8c222f8: [f32 - c 5By1QA==]
4576d0fe: [f64 - c N1s0JLUTFUA=]
84928617: [f32 - c /zdyQA==]
fc29ac63: [f16 - c jUQ=]
3a8b467a: [f32 - c ZAenQA==]
9be2f8b9: [f16 - c //8=]
87ba646c: [f32 - c /////w==]
d7ef39fe: [f32 - c vh+zQA==]
c846ca8a: [f32 - c acixQA==]
9245fd3b: [f16 - c iEU=]
386c171f: [f32 - c VNqrQA==]
316c0def: [f64 - c 7a7S+XGOFEA=]
dd046bfc: [f16 - c HEU=]
772d81d8: [f32 - c fBKuQA==]
7e2d9b28: [f64 - c mKfpCJlbFUA=]
a140d4e9: [f16 - c a0U=]
9de919d2: [f32 - c F4+pQA==]
205debd4: [f64 - c EFJOHddsFUA=]
1002377e: [f16 - c a0U=]
fef536ea: [f32 - c l4WrQA==]
58a76a05: [f64 - c ks/G0YR1FUA=]
5e9b48db: [f16 - c 6kU=]
623285e0: [f32 - c w5i3QA==]
df8677e6: [f64 - c vBpa2AvUF0A=]
94b809e3: [f32 - c GERCPw==]
a68e6b61: [f32 - c AeE/QQ==]
0f6a1a61: [f32 - c /////w==]
ee785a83: [f32 - c /////w==]
