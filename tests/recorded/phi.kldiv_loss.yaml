# Recorded from Paddle 3.3 by scripts/record.
9d4a70d2: no kernel
98c3662f: no kernel
1286d93d: no kernel
a3e0acb4: no kernel
7bcc141f: no kernel
87a20a72: no kernel
c2a4b42d: [f16 - any xjc=]
867fdd00: [bf16 - any 7T4=]
1a880c86: [f32 - any kgjcPg==]
e6e612eb: [f64 - any m1L/+iX7yD8=]
3e7e63ec: [f32 - any 4tKBPQ==]
eeb67b31: [f16 - any u0Q=]
3aa809a4: [f32 - any 8VRHQA==]
d82d60cd: [f32 - any kJfSPw==]
93e487a2: [f32 - any /////w==]
0ba76521: [f16 - any LDg=]
4f7c0c0c: [bf16 - any +z4=]
d38bdd8a: [f32 - any d3ICPw==]
aa9052e4: [f32 - any EjT7Pg==]
799c5227: [f32 - any 7c0fPw==]
19bd9454: [f32 - any qkovPw==]
c5539f8a: raises
894f62bf: raises
d18099d1: raises
b0bd99da: raises
cf30afa4: raises
2cc41752: raises
20ba8932: raises
a7e61743: raises
d157e9e8: raises
752bd597: raises
1e73fcd4: raises
31f10e7f: no kernel
cc895983: raises
2022c157: no kernel
ba6cdd4e: no kernel
e54c4d79: raises
b2e4b08d: no kernel
c341e139: no kernel
427c012b: no kernel
c5aeb6b1: no kernel
09755d9e: raises
1bcb894d: raises
8aa3d3ac: raises
1db934e7: no kernel
3ee1a0ce: no kernel
74e61465: no kernel
39662eb1: no kernel
8b902aff: [f16 - any SDU=]
1c23ce77: [f32 - any bHzVPg==]
a12af028: [f16 3x7 any AAAAACS53zsAAHI6ob4AAAAADzz5QgAArr0AAAAAYDkAAKy8AADXNwAA]
84ee3f6e: [f32 3x7 any AAAAAAAAAAANRHy/AAAAAOZJAL7uIb8/AAAAAAAAAAAAAAAAKd9xvxadKD8AAAAAasV9vwAAAAAjLMm/AAAAAAAAAAAAAAAA2dpNvwAAAAAAAAAA]
78f5fe0c: [f16 3x7 any pq2zNNG7SLZMtfi26rGbuAK41jSQO7y8GayNtlC0DbWUMW63ZrflKWe6]
f0bc78bc: [f32 3x7 any mBc1Pg5L1j8EKI09gOtxvtFWsb7P+nu/stNjPUnhML+hvUY87ViDviVoiL+OOY8/AMZBQH6nd718hR89DbRGvsx+CT6Divu93rJsv5m0oL6X8qG+]
f2b2704d: [f16 - any Mdg=]
a44da893: [f32 - any jaIEww==]
06405668: [f16 - any +kg=]
85a0d544: [f32 - any AAAAAA==]
41ef0f6a: [f16 - any Rks=]
0c6f35be: [f32 - any E0PfQA==]
35f999e8: raises
06ff72ff: raises
