# Recorded from Paddle 3.3 by scripts/record.
02b1bad4: no kernel
bc1a8458: no kernel
4f91af35: no kernel
03323810: no kernel
7c2ee9e7: no kernel
4cd8d8d8: no kernel
7fad4831: [f16 - any 0DQ=]
b6917f63: [bf16 - any 8j4=]
00b199c6: [f32 - any bctxvg==]
3047a8f9: [f64 - any IOwlqG3I478=]
6de37541: [f32 - any lnDOPQ==]
90e805f2: [f16 - any //8=]
f7baf17f: [f32 - any /////w==]
c6fa6e23: [f32 - any Fr8mPg==]
eb236b45: [f32 - any ShLUvA==]
5fa50c8e: [f16 - any KSI=]
297940c2: [f32 - any A5MpvQ==]
6ab7962d: [f64 - any t5mqrF7hcD8=]
10e49a49: [f16 - any Pyg=]
6638d605: [f32 - any 72HzPA==]
25f600ea: [f64 - any pHmWTkc1or8=]
1a86731b: [f16 - any 46U=]
659aa2ec: [f32 - any YY5VvQ==]
556c93d3: [f64 - any Y+YCuLFHg78=]
2149b87b: [f16 - any aiY=]
907ef892: [f32 - any 99e7uw==]
79a0e955: [f64 - any h8VzDb8wgb8=]
e55def29: [f16 - any TbQ=]
9a413ede: [f32 - any PXCdPg==]
aab70fe1: [f64 - any bKaCNaFg178=]
c9659dff: [f32 - any S2QCPw==]
fb53ff7d: [f32 - any 9fyGPw==]
f7efc102: [f32 - any /3Hrvw==]
b3a5ce9f: [f32 - any /////w==]
