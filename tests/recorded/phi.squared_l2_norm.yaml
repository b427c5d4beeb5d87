# Recorded from Paddle 3.3 by scripts/record.
02b1bad4: no kernel
bc1a8458: no kernel
4f91af35: no kernel
03323810: no kernel
7c2ee9e7: no kernel
4cd8d8d8: no kernel
7fad4831: [f16 1 any nVk=]
b6917f63: [bf16 1 any 80I=]
00b199c6: [f32 1 any OgzfQg==]
3047a8f9: [f64 1 any YBT4rX5hZEA=]
6de37541: [f32 1 any jOQTQw==]
90e805f2: [f16 1 any //8=]
f7baf17f: [f32 1 any /////w==]
c6fa6e23: [f32 1 any AakvRQ==]
eb236b45: [f32 1 any YUQuRA==]
5fa50c8e: [f16 1 any 1W8=]
297940c2: [f32 1 any Ec0CRg==]
6ab7962d: [f64 1 any sfXptbvlv0A=]
10e49a49: [f16 1 any FXA=]
6638d605: [f32 1 any 6eX5RQ==]
25f600ea: [f64 1 any FN+9ZUOWv0A=]
1a86731b: [f16 1 any D3s=]
659aa2ec: [f32 1 any HW1hRw==]
556c93d3: [f64 1 any ADaZdLhR7EA=]
2149b87b: [f16 1 any AnU=]
907ef892: [f32 1 any asChRg==]
79a0e955: [f64 1 any C5wCXfW81EA=]
e55def29: [f16 1 any P1w=]
9a413ede: [f32 1 any XBWfQw==]
aab70fe1: [f64 1 any gL/qTRyid0A=]
c9659dff: [f32 1 any SNkJQg==]
fb53ff7d: [f32 1 any mq2LQQ==]
f7efc102: [f32 1 any fYpYQA==]
b3a5ce9f: [f32 1 any AAAAAA==]
