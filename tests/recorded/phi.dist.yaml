# Recorded from Paddle 3.3 by scripts/record.
960d1175: no kernel
c68dcbb6: no kernel
a8690a11: no kernel
5b8a74f1: no kernel
47e54f3d: no kernel
e3928b3d: no kernel
5b664c82: [f16 - any f0w=]
2ccec1b5: [bf16 - any NUE=]
4709774e: [f32 - any E2mIQQ==]
e37eb34e: [f64 - any z7hpkdYQMUA=]
ae9954e5: [f32 - any rVJcQQ==]
3ec3349c: [f16 - any KGU=]
e51c5040: [f32 - any PkW2RA==]
fa75a4d8: [f16 - any //8=]
81d3aee6: [f32 - any /////w==]
0320f13f: [f16 - any YmA=]
678dfb15: [f32 - any NYUJRA==]
0abc1d9b: [f16 - any AEA=]
a7440ffd: [f32 - any AAAAQA==]
9823b79a: [f16 - any c0M=]
0aed563a: [f32 - any ecHVQA==]
4d17edf3: [f16 - any aDQ=]
341d113a: [f32 - any iHKcPg==]
9482bb22: [f16 - any AAA=]
ed8847eb: [f32 - any AAAAAA==]
88fecbc4: raises
6609ca50: raises
bc01ac1c: raises
4b8d0c40: raises
