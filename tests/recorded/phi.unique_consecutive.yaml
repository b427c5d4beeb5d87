# Recorded from Paddle 3.3 by scripts/record.
d6a138a9: no kernel
35b5e095: no kernel
ffa1be89: no kernel
e5c2ad55: no kernel
41be912a: [i32 2x4x3 any crc=d0fc3448, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
6340fb4c: [i64 2x4x3 any crc=64c31879, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
98abb817: [f16 2x4x3 any 1L3wQo1DfTVUPgwwTzxtOEFCB0NQwPy40T9Htzm8DDpwO6M5nEEQwmM/8kKAQJm1, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
57a26585: [bf16 2x4x3 any Yz8DwDXAyL80wPu/sT8NQCY/N0Clv+y/JUAEQDzA3j9/QOw/dUBSwNC/EsDPvgVA, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
3cd78468: [f32 2x4x3 any EX8UPwvbR0DY8zw/C69RQC+REkBI1ni/IIf+PjfS977ajeg9bgbIv5Ds0r8qGSrAvyc6QDaR6j7DDvW/2IdUwNSiib8IdFxAlJNVwF2YVj9nWAI/ZJStvzE3BMCcmRNA, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
1e29ee0e: [f64 2x4x3 any BAA87K1N+78ABd1GoYjXv8y7yuPAtwfAjFj1k3vs+L9OUVksnQwKwPCLduGJDfU/jjZ5hCHTCsAAtqcz2lDDP+4GXka8cwLAaEgbKnGrDsD82r8QDFb8P4igu+no1/I/fPQ7R4c3AcBG/OAxLtwOwNrhbe4ORAXASOcwibqCAUAmJGCUHDMKQFiz+hzwKvW//IXopL8t8j8oWH4Pn2cGQGIcZdfMTAVAdvcMeUMTAkCk4fUvnHD0P77Xi8ow0wpA, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
85185eb2: [f32 2x4x3 any CoS0P48zjT8sho2/mmeGvh6SY0C7RfS/p6rzP23jir8dtGRAtQSYv4q4Tb/+W14/KBCRv0AVS0BgD2FAZ3p/P74xdkDV4Mg/HsB7P/m6xL9hUGM/UR4CPyOCgT8JyBnA, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
e538332f: raises
3c2d1a12: no kernel
9851266d: raises
172a25dc: raises
ce3f0ce1: no kernel
6a43309e: raises
af247983: raises
f79520bb: raises
378b302a: raises
82a49bcb: [f16 2x4x3 any 8DjatKE6uLWvOBM/LTReQf//lUBYQN4/q8KpvBg4UzZ9uF3AtML0w2a/h0McORO4, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
7ce47114: [f32 2x4x3 any SBX8Pue5YMAxM1HA+iI8wEKWzr+HOzpAa3HDPwYizT//////aH9/wBmBir9M1NE+l3lQP2aDJsC2NU1AaQ9kP6v4B8DzslrA/pyiPwGvOkDXaB5AvaLyP2FbAsDWtO2/, i64 4 any crc=9100120a, i64 4 any crc=0b37a42f]
0dd36a19: [f32 513 any mUjePSE+EUBH2QfAlmn1P35nOMDx1iZA0Q/Fveqtn72AccW95bUkwCL4Lz9Hx/K+, i64 513 any crc=3fa42171, i64 513 any crc=c531d801]
06333b69: [f32 2x8x3x3 any vqKaP5DKFb/NsPk+urmBv0foGL4AwGW/UdkAQJpU2z+UZyo/AqlIQGmRQMCHPuu/, i64 3 any crc=4f8c5ccc, i64 3 any crc=40263e08]
ee3e3798: [f16 3x515 any Q7qjw4zDP8DuKZhCLkP1wFQ+/L/pwMg8, i64 515 any crc=086d9ac4, i64 515 any crc=199731a8]
4a420be7: [f32 3x515 any srErwO1LTsAEc86+mF9xwL5ZIkDYHDTARGcJPyS5Y8C1ZYy+wXaZv13eWj92nHY/, i64 515 any crc=086d9ac4, i64 515 any crc=199731a8]
68bc6181: [f64 3x515 any rlS7LVOrAcCgfEmnr+bGvwjpsoXuleW/EOxkcyAo57/sCZxsmd8NwI46flMFGgTAJBYKXGbf9L+cjMFsB7D8v9jAV5g15ey/knF5j7ZaC8DGKhmyCVsOQHDhj45Fgva/, i64 515 any crc=086d9ac4, i64 515 any crc=199731a8]
7d8e7af8: [f16 3x512 any Qb9OOlOvgMKKvNe+4sAuN0jCAkL8v446, i64 512 any crc=f73820b6, i64 512 any crc=081b686b]
d076689e: [f32 3x512 any /KWxv/b3bL/dIXo/s4hAQCUjr7+EwBO/hfRTwP5jKMBsHD8/cUsmQIRZJMCB2ADA, i64 512 any crc=f73820b6, i64 512 any crc=081b686b]
2c0ab728: [f64 3x512 any JGbGyoiR87+seTbZdmzyP6yrGaXjVv4/QNfx9143vL8gI98NBmzbvwIjooP92wpAULmeWSSo4z+ebS9UbeILQK7XYV9fXAFA1MK6poj7B0AA04shwhrRP476KZ+heQDA, i64 512 any crc=f73820b6, i64 512 any crc=081b686b]
6412eb41: [f16 150x72 any xUJOv1jB3TmCPki+Yzy3vNG0eENnuF1C, i64 150 any crc=40744564, i64 150 any crc=9d54d473]
c06ed73e: [f32 150x72 any AG4hQGVlL0Bjq3FAQEJ9wJ/sf8DXoxXAHB2pv5kHDUDa76u+4OwGwJXXCEBdMEhA, i64 150 any crc=40744564, i64 150 any crc=9d54d473]
e290bd58: [f64 150x72 any lk51t2rOBMAQsAdXSNPtPwCG5b3a8uo/fK6zGqtsDECQHFsMHOntv+TEpBZhVvK/9scIBKpoA8BACEaSotkFwO6PlTWLUwFAgHam2sLu0b9U+zW7dPb+Pw4xlhBETw/A, i64 150 any crc=40744564, i64 150 any crc=9d54d473]
b8dca508: [f16 2x40x7x7 any AMD0sRhB/ruYuc3CykIrumrBDsB6QqC/, i64 7 any crc=77ae292b, i64 7 any crc=4e953987]
2f6f4180: [f32 2x40x7x7 any 3o9TvxnaTEDdl4c/lGFhQJ6GHECVuDA+sL87P6RmHsColTdAroURQL+VDkDbcW7A, i64 7 any crc=77ae292b, i64 7 any crc=4e953987]
93599dea: [f64 2x40x7x7 any 3FkDZa4bA8CYLoGT5mDrvyh2m9ch0fa/ZKfI0qFJDcAQio0OPFMOwGBCn5D3BMu/iPmt+sfuCsDgrrYJIk8DwIjfbNNbNwzARvDCeA2zBUB66Sz9/mMGwH5WcfWlLwBA, i64 7 any crc=77ae292b, i64 7 any crc=4e953987]
d5dc7097: [f16 3x4x5 any zD9+wxa88DjYwixA8L22QaU+jEHstGdAwr36NIA8wjXfu4o8HcIUPsa/XEFIQJHA1rmFQ4JAuT/VwYdBPDrCQJBBusCTwZ09QUDzN6m51SggPHc4Ob9lOlknOkMvwJTDQ76zOyY79jpxQkg/yMFnQG68EUL1Pp26, i64 3 any crc=4f8c5ccc, i64 3 any crc=40263e08]
a0311bb6: [f32 3x4x5 any rdFcwPJHCUD7fypAVHmaP4SNGcDjDj9AL05EQAnJjj8rtMU/j7xXQJDCkD9BWmJAK3YOwMwA8L8KtpC/xiwCQDY1/T7ujynATM0awOrpUsARiLk+egLtPwQ4lD87l78/FKDtv9Jjwz9eaw/A2hRIwOW+vL4fySdABYJ+wHCpPUDe1rW9JknNv1ZWa78lBhVAIyUyQIsbmT+kbcU/JdJlv+cdPMB5cfk+jgWAP4L9I8DwMl++ZgcDv7BLD8CFDds+a/6ivlD3dEBo0eK9im5bQPt22r/BsJg/T9USwEMXM8B2brA/sugtwJd6e0DvjsE/, i64 3 any crc=4f8c5ccc, i64 3 any crc=40263e08]
297cf030: [f64 3x4x5 any ABCTSeTBbj/M0Deza6sFwEgtsMXZdeu/UGwJXigM9b+wQQfDseoEwBDtiy/Umfu/kNrMNFR42L/Qo8FF14zcP6pXZ3yLiQ9A8AuNanzk9L8u3MgagrIOQIJlsAegugTAMjtXLEfTC8AcauTdQXQOwBD07VmmX/C/fPLLr1yJ8L9cfGtrRZf/P/799XRAHAfABBRZSuo6CEBQVhI2b8LYv7yav2hwQAPA8HZ6C0bKAsAAZU3EArKUv8BIUnjKrQDAsOtkC14D8b+Yv2y54QXxP85lNSWFoQjAhCWZOkxNAcDwPeEPAeIEQHS8WJnF9/Y/VuDPQrD9CECkGT7dSHnyv0TCFWbAOvK/VIrG/RxA/L/Qfz7FaWAKQADBIchcYK6/JisCzG1qBsDMkOKdxnIDwFzvf0sfnfg/Xrh5ckgdCsDg3F1a9qT/P9bm11gjBA5AUO1Si+/p6b/QU03HwxvYvwCkzonwVHk/JGhBoeRnCMCgUoZfKXjrv0IPnADZ+ANArB5ZWCkyC0ASuHD7s9gHwADD7VR/2wpAYBPulp1a1L8CqQtW6tINQOB2EMbig+S/VBlcB4d3D8BAucrlmhLqv5wokgNvH/m/WouUZmMFCEBYbq+JuTAGQMCLQNfA8PS/, i64 3 any crc=4f8c5ccc, i64 3 any crc=40263e08]
83f3d2f9: [f32 6 any owNWwGNZckCdOIS/3X/avvNSU8AWOUjA, i64 6 any crc=a1c6c70c, i64 6 any crc=72403c8c]
00096f41: [f32 2x1 any HV0ewOampLw=, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
01c1dc90: raises
bc6bd5d5: [f32 0x3 any any, i64 0 any any, i64 0 any any]
a570e494: [f32 0x1 any any, i64 3 any crc=a3c1ca20, i64 1 any crc=ebadd88a]
e15f0cc6: raises
9050ef70: [f32 2x3 any XQg3P6/XIMBjWuW/pOQaQHEaxD/CSxE/, i64 3 any crc=4f8c5ccc, i64 3 any crc=40263e08]
3003ea1c: [i32 3 any crc=d254bbef, i64 6 any crc=6e3a45f4, i64 3 any crc=9f98b243]
49308a20: [f16 3 any AEIAPABC, i64 6 any crc=6e3a45f4, i64 3 any crc=9f98b243]
646681e8: [f32 3 any AABAQAAAgD8AAEBA, i64 6 any crc=6e3a45f4, i64 3 any crc=9f98b243]
dc1476c6: [i64 353 any crc=ba3b4aa1, i32 353 any crc=6d91c611]
0bef178c: [i32 3x2 any crc=11bac5ae, i32 4 any crc=8a188340, i32 3 any crc=e3f83f0b]
07a7de70: [f16 3x2 any AEIAQgA8AEIAQgBC, i32 4 any crc=8a188340, i32 3 any crc=e3f83f0b]
8a5b2c0c: [f32 3x2 any AABAQAAAQEAAAIA/AABAQAAAQEAAAEBA, i32 4 any crc=8a188340, i32 3 any crc=e3f83f0b]
6ae00420: [i32 2x2 any crc=48744d4f]
d6ed83fb: [f16 2x2 any AEIAQgBAADw=]
defc836e: [f32 2x2 any AABAQAAAQEAAAABAAACAPw==]
edbca762: [i32 1 any crc=bc93e7a5, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
af56d893: [f16 1 any aT0=, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
9273a45f: [f32 1 any HfXJvw==, i64 1 any crc=6522df69, i64 1 any crc=a988dff7]
27d848b3: [i32 0 any any, i64 0 any any, i64 0 any any]
7aec2dc6: [f16 0 any any, i64 0 any any, i64 0 any any]
ab0771ba: [f32 0 any any, i64 0 any any, i64 0 any any]
84cbbef6: raises
b1058434: no kernel
d25f0a00: raises
