# Recorded from Paddle 3.3 by scripts/record.
7d41160a: no kernel
93f2bc77: no kernel
ff5dfc9f: no kernel
86bf7044: no kernel
b4e4fc24: no kernel
4e8795dd: no kernel
b82d6ecc: [f16 2x3x4 any d0BLO4cy20GQPWJCm0fOQ2Uuuz2XR+hEn0FRQ7NJ9kAgPLZI5EnwQLFD6jQ4QntI]
2758340a: [bf16 2x3x4 any LUBHQVRAwUC2P6lAcUAjP3LAzMDMvxXAIT/BQA5BGUBAQQlAYEBmQTPAfkDVv/O/]
8a76e2ac: [f32 2x3x4 any uwjGPw9JFz8O/dg/h1fRPb6cIT712N6/2ibhvcMacr/2n0rBbRKEwMogVcGNLuvA19uhP1y3UkBPqolAFAl7QHiDGcCEG6+/TokEPprQWUDMcUtAm6zrv2Qsc70UqIc/]
70158b55: [f64 2x3x4 any sMNdhyKj2z/ksyq12qzyP1pCf533CSbAoMbh3Z6i+T9Yw8cLK4QBQKixOwZIH/s/tMRmiRQD+j/CUGkjazIbQNwzuxVVQsc/QMhwsCjwAEB+n2w/fj3xP1/Gtw260Pc/D2BkYmXhHMATH1qmJqcmwGigKmshGwBAS+MBW6Zw478A3tYoZgjnP4LdNdzEJiNA4MG2+9l48z+wph7Ww8P2P3CyPhFgTvM/UeDkq8Ym0j9As15TxTbvP4V4o3xGheg/]
2a27011f: [f32 2x3x4 any GidDQJJQS0AEqhBAG9BxP+yElsAHXGBA1og6QGUuo7+dPo3AYdorP6ONtD836A9A+OWLP2q7jEA17JI/V4aaQKGMGUD0ZzzA6a1QQAKGcD8RvtjAKMiyPnmCj79GWGlA]
7080a5a9: [f16 2x3x4 any AAAAgABAAIAAOAB8/////wAAAIAAQADAADgAfP////8AgAAAAEAAAAA4AHwA/P//]
e89f0f6e: [f32 2x3x4 any AAAAAAAAAIAAAABAAAAAgAAAAD8AAIB///////////8AAAAAAAAAgAAAAEAAAADAAAAAPwAAgH///////////wAAAIAAAAAAAAAAQAAAAAAAAAA/AACAfwAAgP//////]
f5cc6a23: [f16 2x5x16 any JTx9N4lJ6z07QlvDs8EDQpRG+T/5Q628]
89f1d26e: [f32 2x5x16 any gw0vweqN9UAaDT++nwSTv+f/vj+vaVFAI/uDPEQ/CkAr2PBACvjTPwmFSsD/FSZA]
ebca5cb3: [f16 2x3 any 97OAQf49C0N1wcXD]
07860131: [f32 2x3 any ql6JP0ugosCMTAU/zeKKwLmeXsF7vCNA]
12f38943: [f16 - any 8T0=]
3d5c2d82: [f32 - any S8siPg==]
3bf76c1e: [f16 2x2x3 any nDjCRTFBIb5hQsk3cEkSPto/DUMSvDY9]
7cf6878a: [f32 2x2x3 any jumiPx0iTUDnwNDAuHDQwIT2VkCr35/AX3dIP/QCIzwJ2ifBRgdmwH92Fj5hPEjA]
170b22c9: raises
3453b6e0: raises
d9fc3e31: raises
35b063b3: raises
e20bdf4e: raises
d6f6681f: raises
0c70b36b: raises
9e9f188c: raises
3647cfd6: raises
02ba7887: raises
