# Recorded from Paddle 3.3 by scripts/record.
02b1bad4: no kernel
bc1a8458: no kernel
4f91af35: no kernel
03323810: no kernel
7c2ee9e7: no kernel
4cd8d8d8: no kernel
7fad4831: [f16 - any olM=]
b6917f63: [bf16 - any NUI=]
00b199c6: [f32 - any 5MUwQg==]
3047a8f9: no kernel
6de37541: [f32 - any 8LJQQg==]
90e805f2: [f16 - any //8=]
f7baf17f: [f32 - any /////w==]
c6fa6e23: [f32 - any xJuBRA==]
eb236b45: [f32 - any chyHQw==]
5fa50c8e: [f16 - any 7Wk=]
297940c2: [f32 - any 0rJDRQ==]
6ab7962d: no kernel
10e49a49: [f16 - any D2o=]
6638d605: [f32 - any 4wI9RQ==]
25f600ea: no kernel
1a86731b: [f16 - any SXU=]
659aa2ec: [f32 - any PV6oRg==]
556c93d3: no kernel
2149b87b: [f16 - any lm8=]
907ef892: [f32 - any uo/0RQ==]
79a0e955: no kernel
e55def29: [f16 - any +1Y=]
9a413ede: [f32 - any 0Ur1Qg==]
aab70fe1: no kernel
c9659dff: [f32 - any zghAQQ==]
fb53ff7d: [f32 - any LqSwQA==]
f7efc102: [f32 - any /3HrPw==]
b3a5ce9f: [f32 - any AAAAAA==]
