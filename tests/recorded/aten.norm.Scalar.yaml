# Recorded from PyTorch 2.13 by scripts/record.
82a9b3ae: raises
f7e3f42b: raises
e7c43967: raises
043e4087: raises
6614d1f8: raises
dd2f8556: raises
58848c98: [f16 - c ikk=]
d20c3f56: [bf16 - c SEE=]
3aae1de7: [f32 - c pX0sQQ==]
81954949: [f64 - c wWwPsBgUKkA=]
cefd1370: [f32 - c /EwqQQ==]
427f9c03: [f16 - c lWM=]
6dd038c2: [f32 - c NEtmRA==]
5e041fff: [f16 - c NC4=]
9edc59c3: [f32 - c 2FkhPg==]
f73803c7: [f16 - c 6VE=]
1b745e45: [f32 - c 6QBQQg==]
d74c7991: [f16 - c //8=]
9acc4345: [f32 - c /////w==]
9a8e2e57: [f32 - c UslWQg==]
22b0f9cf: [f32 - c G4jYQQ==]
93b95901: [f16 - c q1U=]
6435f95d: [f32 - c 1m22Qg==]
542654e8: [f64 - c ptqvLOnVVkA=]
997c5018: [f16 - c mVU=]
6ef0f044: [f32 - c cba1Qg==]
5ee35df1: [f64 - c KVVy7Ou7VkA=]
116d02ab: [f16 - c fFs=]
734793d4: [f32 - c BEdxQw==]
c87cc77a: [f64 - c 25yiREPybUA=]
8bfb9dce: [f16 - c jVg=]
88a1339f: [f32 - c V0oQQw==]
2ea15ef9: [f64 - c UYl68bcrYkA=]
03e46469: [f16 - c xUw=]
61cef516: [f32 - c 0iqMQQ==]
daf5a1b8: [f64 - c JDP73bHtMUA=]
a0e18316: [f32 - c fv+/QA==]
e2c4846b: [f32 - c eB5cQA==]
a9c2fd94: [f32 - c wNdCQA==]
f88d3ad7: [f32 - c AAAAAA==]
8cda28fb: [f16 - c z14=]
622d296f: [f32 - c iGvNQw==]
be24f3e5: [f16 - c +UM=]
dc0e629a: [f32 - c nJZ/QA==]
7fed4a03: [f16 - c txw=]
bf350c3f: [f32 - c 5EboPA==]
6ea4e86f: raises
99284833: raises
