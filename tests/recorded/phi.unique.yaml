# Recorded from Paddle 3.3 by scripts/record.
d08e04a1: no kernel
6df3f233: no kernel
0eeff44a: no kernel
ad5be39d: no kernel
4eaf5b6b: [i32 2x4x3 any crc=1393033b, i64 4 any crc=b57bf10e, i64 4 any crc=b57bf10e, i64 4 any crc=0b37a42f]
e374e5f1: [i64 2x4x3 any crc=d95cd20c, i64 4 any crc=d6901d56, i64 4 any crc=d6901d56, i64 4 any crc=0b37a42f]
ddbcef88: [f16 2x4x3 any fcLLPe5AYcATv8FD+0GFPTzC7EP/w+bBLENkPgU7icOsQoy8LTwwQtpDnbr5wzFD, i64 4 any crc=2e653a7c, i64 4 any crc=2e653a7c, i64 4 any crc=0b37a42f]
36471043: [bf16 2x4x3 any QcC1Pz9ACsCIP3/Agz65vSe9JT/bv72/Ar/nv9O/5L4vQBLA7L8GwN+/aL+iPwfA, i64 4 any crc=25532dce, i64 4 any crc=ad596a69, i64 4 any crc=0b37a42f]
3e48577e: [f32 2x4x3 any z5tjwCGib8CAAhdAjZaTPvisbUD8R3HAGU2rPyftmz9umwZAI+QRQLZzQUCRC1XA1rv4v6dgzz8dyD/A9CYAwHnjV8Ai7rQ/c5TDv8xWpL/CVALA5qYSwBfIccClfA5A, i64 4 any crc=e1ff7287, i64 4 any crc=e1ff7287, i64 4 any crc=0b37a42f]
9393e9e4: [f64 2x4x3 any 2FxUYWPyDcDsyW0DEk0FwOBtYdYlhgxAvFKj5+B1DMAkeNQV4UgFQND8UYEbPdi/thEDPeWDBkCM78q5GIL6PwBtIDukgJW/VqSl5c5BCUDoivEo63UJQCym0EIiJQjACMQarPGEAUA4YDPD/ETqP15fajjPdg9AEINRY8VBAkCu1bR/0lQFQEzbkHEwmAXA7MrC5VXXA0AcqXYTX0v9v4jgo+iiFw9AMHIqY+zg8r+QpVHxz1EPwGi1ozJ09PY/, i64 4 any crc=376edc4c, i64 4 any crc=9b1f78ef, i64 4 any crc=0b37a42f]
5b4fa7a5: [f32 2x4x3 any SwRswPAtsr/NVyJAPNFOvzGPOMDYZR6/peATPkR8xz+IspS/Y/gOQB20aD9RTRm+LCHJP+J/c8DvXzNA4apewBj4MUAjCgLAS3WPP1KM2z5BTiTAtUGDP/PUWkDIfFbA, i64 4 any crc=376edc4c, i64 4 any crc=9b1f78ef, i64 4 any crc=0b37a42f]
89db74a7: [i32 2x4x3 any crc=53203cba, i64 4 any crc=8922896d, i64 4 any crc=0b37a42f]
b04bd4d1: [f16 2x4x3 any p7WMw23BgELYPViyREMdPOu2lEPjQAEv6cAAQbi7y0C5QMvByL6RQvK9Fb0ePjrB, i64 4 any crc=c4adecd4, i64 4 any crc=0b37a42f]
e4767740: [f32 2x4x3 any TBx3wODGJEDGCNY/zWVFwOa8fD7q5irAR3qzP1TVpz8KYxfADda1PwrZbMALDn9ArKRHQNs3ccBQTHDA/t1fQO3Wej1BDgtAEGoxQM0R5T8npx7AUN9QP2mHS8ArzEPA, i64 4 any crc=2e653a7c, i64 4 any crc=0b37a42f]
e90e6ccf: [i32 2x4x3 any crc=44387b96, i64 4 any crc=3c58cbfe, i64 4 any crc=0b37a42f]
d09eccb9: [f16 2x4x3 any tcBmMQ885r8Ewbu70r2Sq3I+ej/ews/CfkKhw6C4ZD2LO6c1mcIJQHbBKLwaOqjA, i64 4 any crc=e1ff7287, i64 4 any crc=0b37a42f]
84a36f28: [f32 2x4x3 any 1qtiwIDuTcDUaVQ/9VHsvnHHcj/Zt9s7FIc7vMxHAz/O0S/ATClyQJkS7r/rYOA/CwVSv5GWMUCS4mVAUExqwFhOJ8BDfzy+wgimPsLXbkDvNi/AcpkNQIqk4r/kBUdA, i64 4 any crc=d6901d56, i64 4 any crc=0b37a42f]
622d6dcf: [i32 2x4x3 any crc=df03ddc7, i64 4 any crc=25532dce, i64 4 any crc=ad596a69]
5bbdcdb9: [f16 2x4x3 any oLwqwFytBze8QLA4pEHpuORDrEJrwVNCVLvQwNi5J8CQp1yry8FUwh+1Y0D2MYVD, i64 4 any crc=833de388, i64 4 any crc=833de388]
0f806e28: [f32 2x4x3 any 1A84wJzcej4LvSJATIe+v8z+4b+B3wbApD5kP/4xGUCajixAeZRXQGMYUD9VcT5AdE5BvtPzEkD0iga/8yZvQCQpOsD2Nz3AQMHgvo7gWb2ua07AQUMhve+zQMAIJyy/, i64 4 any crc=13153f48, i64 4 any crc=8922896d]
e566baff: raises
0abe22f6: no kernel
5e5a6709: raises
7172eb8f: raises
9eaa7386: no kernel
ca4e3679: raises
7a2eacb2: [i32 2x4x3 any crc=9462893c, i64 4 any crc=a746008c, i64 4 any crc=a746008c, i64 4 any crc=0b37a42f]
95f634bb: [f16 2x4x3 any IbyWQJo2Iz1KQrnC3T1Iwis77EJGwv44ksA8vOa8vbCzrQRCdMHmQO+96T1tQmjB, i64 4 any crc=c4adecd4, i64 4 any crc=f2ebfe52, i64 4 any crc=0b37a42f]
c1127144: [f32 2x4x3 any ICIVwPimEEBch2zAPQ6bv3HdWcC47ZE+Fek/v1KvEMDfs5i/BcUxQBsyqz+JAOw/AK56wMoeBEDXXg/AB1UuQFz9CMCmeF4/8gd2P47hWkBmqmDAfLuDP0R2TkAUx3PA, i64 4 any crc=c4adecd4, i64 4 any crc=f2ebfe52, i64 4 any crc=0b37a42f]
5e302853: raises
2703486f: raises
0a5543a7: raises
a95d922c: [f16 2x4x3 any YMLYObRAd8FHQvO1mMBWtTlBpyvHPv//XjhqOG8/6UFDwUW3k0HgwdAyoLiYv9w8, i64 4 any crc=3c58cbfe, i64 4 any crc=182328fa, i64 4 any crc=0b37a42f]
29eceb95: [f32 2x4x3 any GRBfwJf57r//////C4EiwM43ckA2VjvADBPPv9E/YsALamJAQvgNQGWL9j/oEte+Tf7LP/fhD0BFHoy/FQJRwNxKnb5XaX7A4irOv2qBc8BIjnw/47aYv7X/CkBfECVA, i64 4 any crc=d7b96001, i64 4 any crc=c5849183, i64 4 any crc=0b37a42f]
2728f059: [f32 513 any e5l/wM3URMAt2gTAhguzv8JIML/p2/i9OxwyPw8Tpz/B1wVASdotQFr8YkBzh39A, i64 513 any crc=b5312115, i64 513 any crc=f16b7f2c, i64 513 any crc=c531d801]
828179da: [f32 2x8x3x3 any m+WcvypWuL8NdxfAOdMIQGzDf8APahTA7NQ/wNGANMBsQTHAnzEuP4eAIr8UIhFA, i64 3 any crc=d49297be, i64 3 any crc=d49297be, i64 3 any crc=40263e08]
d60d0e79: [f16 3x515 any 88Mmv60wDEGbw1nCnT/dQmBBFsNgsmzB, i64 515 any crc=2c9b4c41, i64 515 any crc=2dcde1d3, i64 515 any crc=199731a8]
35f9b68f: [f32 3x515 any 29Z/wG1d67/Nj4E+vsQfQChy0j+X5hzAloonQOsq/z268zs+70Xiv2i4b0BVlmDA, i64 515 any crc=bde4de3b, i64 515 any crc=e93f78f6, i64 515 any crc=199731a8]
98220815: [f64 3x515 any chv/O5LnD8BYW7oznHX8vxD+tZkZGtU/bAuIO/ZtBUBgA5LDMhbAv4rZvGkCOg9AkDWaRm1e3b/WBAbmdU0KwJaut5BD+Q1AqvNhTcc2DMCKd+sVB+oKQOCOQ8z14OA/, i64 515 any crc=fe4b8c56, i64 515 any crc=c1ca0e6e, i64 515 any crc=199731a8]
6b9b8acd: [f16 3x512 any +sPxv78y8kCIP0LBbLzGQ+fA2yw9QYo6, i64 512 any crc=2e817ef3, i64 512 any crc=557f8c94, i64 512 any crc=081b686b]
fc286e45: [f32 3x512 any 4MR/wO5k8b+a5tE+2uQeQEabMECWYA6/hM4dvgScWL/pS3RAIFL0vy/ZIL7Wdv6/, i64 512 any crc=bc75e8ff, i64 512 any crc=7874e904, i64 512 any crc=081b686b]
401eb22f: [f64 3x512 any hK5F2vjxD8Coynz3TAf7v8DGk7UaLt8/lExW0sXGA0C0pUVm/3UEQDAuYuTpnAFA9FccZc8yCMB+QW0RajQEwI6KynGTsgdAqgxzecXuBkAIxXz+3FX6P6B54bg+BADA, i64 512 any crc=d48206a3, i64 512 any crc=9e8a9539, i64 512 any crc=081b686b]
1a10437d: [f16 150x72 any 4MPSwgVCSMCDugI+yzlevsu26besPL5A, i64 150 any crc=043e5040, i64 150 any crc=bdcb60da, i64 150 any crc=9d54d473]
f9e4fb8b: [f32 150x72 any 7OV/wM2UCkC+ySPAA22sv1kTOcBYPzVAnr9eQIy67b95wVi/X51BQEvGBT+m0ipA, i64 150 any crc=3f879477, i64 150 any crc=939c092c, i64 150 any crc=9d54d473]
543f4511: [f64 150x72 any tGm28N/DD8CAQxS2/+DPvwzlfu2Mqv4/HGBw7DK49z/kAqK1KAj/v1QXu51b9fw/FtcdwgFEAcDW6WlqsYcBwH7W0I4DbQrATAZ7bQMr/7/elrW+r90FwKYx5LLXZQZA, i64 150 any crc=43d6f185, i64 150 any crc=af120c15, i64 150 any crc=9d54d473]
cf093ed3: [f16 2x40x7x7 any p7+3OAA9wUPkwoLBXTzkuEbCkUNawj/D, i64 7 any crc=098a30a9, i64 7 any crc=06669ee3, i64 7 any crc=4e953987]
4740b863: [f32 2x40x7x7 any MKtHwGEbUUBTS2tAncQ2wF+tDcDy9hjAkVq2v42ERUDWhxe/JoRewPx8C0AedBDA, i64 7 any crc=4cecece6, i64 7 any crc=78c53386, i64 7 any crc=4e953987]
6d1c6c84: [f64 2x40x7x7 any hK4KW577D8Bklxq+ig0DwOCAbM5IbQbA4GAKgZNeA0D0V1zpRgkIwMpYvyBh0gdABAnkemoVBEAYiztNfqr5v1BL46P/4OM//ndxaYjnB0CCDXNf3v4CwGD50f4BzPK/, i64 7 any crc=4fe94102, i64 7 any crc=6578f415, i64 7 any crc=4e953987]
4db5bbc4: [f16 3x4x5 any mMB6wqc8jToTwmo6jUNEwuU7tzuPwJTAI8Ezwja/l0PVwLe8tkEaLkM+I0K0QFs1pLpSsJ62rcCuPExAU0JqPHi5BEJqQ/pBLjqRwle2ELrRQHG0scK2wVGyukK5QlG4pkLGPszDvT5sQdFCs730Q525nz+IwN5D, i64 3 any crc=a5448a64, i64 3 any crc=b65006b1, i64 3 any crc=40263e08]
6a30a6f0: [f32 3x4x5 any k74OwNYpEMB597O/C62hP8vuSL/ZEEXAhurIv7N9OcAqBjrAx+tewJqHHUCdW6o/h74cwGeaor+OryLABV7gv9oHZ0BFD/s9qwulP7n/GMAxaPC/bqRiQBO9zD/J2XxAeye0P3zRGkCoZURAXzdsQNnr8L6a672+8Mmxv0dOg75Fu5u/ynpUPUl6bT9vZQ7Amb2dPz/x1j9TBwe9gEFTQChRyL9Aik9AKW2IP5MqH0BmZCs/dtGevhuSLMBIeHzA5RNcP7jgdUCmQek/DoM4wJQl/j5x8TnAeIGYv1dHEUCdWjZALKBDwE7dgL8CbtE/, i64 3 any crc=4f8c5ccc, i64 3 any crc=4f8c5ccc, i64 3 any crc=40263e08]
f1f31311: [f64 3x4x5 any Ok7zenAlDsB8zcSSLkL3P0R2xqAdt/Y/mt0c8DT2DUDoE6lcPlL2vyi0XOTQgOy/mPo7VtNR7b8m7DUNBwEJQMZtzgBaTQLA0DEbfUX59z+4DEpfBkLtv/Axmx1nLNe/9Ab16VN98z/A1Pu8MSbsv0AOSohPFOS/CHPEMscN+D9kP61Hu7r8v8Iykgl03gFAokEYwb3zDcB4YDPq99MDwA4Zb9Gb8ABAoBZx1dHoxb9e/AZhY3YHwMx5t8aYzAnAHsoDSi/RA8DQiUBkp97xP7DMNkcgkwlAShBRFFQ+A0Cw681SOKvkvyqY3iBbgAVAGLuEbQi//z+kSFc22D3/vxDE8FVn7/O/Bpk1m4i4C0DwU91g9mvWP3D4ZANBfQbA7AI/wNiC/j/WQE+aYiMLwAC+Ijy44Jk/gKlvyKMZ4D92t0/ayrEGQFRxYN9rePu/RjXoVOv5A0BcmX5QRQQGQKA4tWVif9s/IMtjY2WEx7/Ar77XurDuv0xTdOq1rfi/bsHdHRHCDcCCX3kWt94JQH4S4aK0oQPAkH+IbYxc8D8CeyPiNN0EQCzVKuNkNf6/SKZuzDu8BcAK4OPVG1EHQG7SfbSNQATAemBvZJgqCMDURQUEYmn5P+wBAJ4XIg/A, i64 3 any crc=4f8c5ccc, i64 3 any crc=4f8c5ccc, i64 3 any crc=40263e08]
e41c60bb: [f32 6 any +agiwL6Nir8XXz2/+F8PP5RFbz9AhNg/, i64 6 any crc=fb4fccf7, i64 6 any crc=ad54b11a, i64 6 any crc=72403c8c]
9533f436: [f32 2x1 any B5XjPnORX0A=, i64 1 any crc=6522df69, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
781b389f: raises
dc2e4fe8: [f32 0x3 any any, i64 0 any any, i64 0 any any, i64 0 any any]
c5357ea9: [f32 0x1 any any, i64 1 any crc=6522df69, i64 3 any crc=a3c1ca20, i64 1 any crc=ebadd88a]
79eac3c8: raises
8d1a08b5: [f32 2x3 any HxI1wO4e3r/lpgS9dYJ8wB2aIkBG+JM/, i64 3 any crc=e8cbefdd, i64 3 any crc=e8cbefdd, i64 3 any crc=40263e08]
a3cb49a9: [i32 4 any crc=86d9f6fc, i64 4 any crc=eb3a7b9e, i64 6 any crc=129ee630, i64 4 any crc=9a3605b8]
17ccbf57: [f16 4 any ADwAQgBEAEU=, i64 4 any crc=eb3a7b9e, i64 6 any crc=129ee630, i64 4 any crc=9a3605b8]
4ef27eb2: [f32 4 any AACAPwAAQEAAAIBAAACgQA==, i64 4 any crc=eb3a7b9e, i64 6 any crc=129ee630, i64 4 any crc=9a3605b8]
a95fa14c: [i64 18 any crc=cc25c5f2, i32 18 any crc=7f30e1df]
87fde01a: [i64 5x3 any crc=0e6ad440, i64 5 any crc=a239e232, i64 13 any crc=6b12e2a5, i64 5 any crc=85e9ff32]
d49f6661: no kernel
5df14594: [i32 1 any crc=ed4a5011, i64 1 any crc=6522df69, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
84e46ca9: [f16 1 any vME=, i64 1 any crc=6522df69, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
209850d6: [f32 1 any yw7Xvw==, i64 1 any crc=6522df69, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
890ea16f: [i32 0 any any, i64 0 any any, i64 0 any any, i64 0 any any]
74697018: [f16 0 any any, i64 0 any any, i64 0 any any, i64 0 any any]
38758d2d: [f32 0 any any, i64 0 any any, i64 0 any any, i64 0 any any]
