# Recorded from PyTorch 2.13 by scripts/record.
4dbdced3: raises
c81631a3: raises
47d17134: raises
1dded926: raises
1e847777: raises
b8841a11: raises
f1e6aa26: [f16 2x3 c U0gpPcBE0kX1SURF, f16 2x3 c Nr7pPP6777moLBQ1]
5e5b0b27: [bf16 2x3 c lEB2QJdAXkCNQF8/, bf16 2x3 c X79hP8g/ej+Nv/k/]
f2bc0477: [f32 2x3 c dDsIQfrI20AQqVdAa3mbQGIKl0ATk+o/, f32 2x3 c 2aEXPySlfr9CVKU/WvEwv+KlvT7I2TC+]
54bc6911: [f64 2x3 c HS3NBQEmBEC0kRKBZfQjQGe2fQdpFB1AwA68RQ5KHEAskpC+dhsaQL8qwbSIeRRA, f64 2x3 c qCBeCw4R8r8E7kN9j+juv8DjwbaMSLA/eAmbylLK0D+esTPVbNr5P5i7P2/ulfA/]
f3f3c8f2: [f32 2x3 c RhfAQJdAA0HNxIdAcX+6PnIfDUEmsEE/, f32 2x3 c Am+hvp+EK79Qhme/khcTPscOsr9hNV+/]
46b98ec8: [f16 2x3 c hkdAQw9MQEPnSWtI, f16 2x3 c MCzKuXE8r70+tvit]
b01cf00f: [f32 2x3 c Qx05QeDy20C5c0JB4enQQKq2BkEb08JA, f32 2x3 c l5KUv8HPXz+sXhK/hcyGPRCmAz+YTmM/]
16cabe46: [f16 2x3 c mUXASNtBKEBpR4FE, f16 2x3 c wDVAPB49wrtSNA48]
25cc5551: [f32 2x3 c eJKfQKFUykBil6pAYYAyQDK4BUDEDZo/, f32 2x3 c snYGv8qfuz7TVyo/JiLVPmjGDsB/2hS/]
35717309: [f16 2x3 c f0PEOL4+djpORf5B, f16 2x3 c dzpRwGq8Gzg4uzI4]
30878164: [f32 2x3 c ZuO4P+7EzD+gUS1A26oVQBQvBkDmy9Q/, f32 2x3 c iOeqvwJRE0Dy94g/32QIP68RxT8++TK/]
f1da03fa: [f16 2x3 c 7UT7QfFIqUWSPlM9, f16 2x3 c uzwCn+a6ervNP4E8]
723a80d6: [f32 2x3 c uYyZQETJAEHcalw/HZrBQNV3y0BEfrtA, f32 2x3 c 3DAEQBb+ML8CTQlAQWg0vzozXz+Fz1I/]
221fd623: [f16 2x1x3 c GUfxSERCu0I6RVlD, f16 2x1x3 c N7YqPrM5LrimQGe7]
d4baa8e4: [f32 2x1x3 c Lu/ZP3VrmUBKihxBSampQLwlnkCYgfhA, f32 2x1x3 c AK3vv55Gx79Uh9M/fVs6vpevDj5N5C0/]
41c59760: [f16 2x3 c bz0uRf//Jz7vOQdJ, f16 2x3 c 8r5rPf//0cAPtSY6]
f2e17c8e: [f32 2x3 c GxrjQKnatED/////tpmqP/T8BUEKZfNA, f32 2x3 c zIxYPkA0HLz/////kucpwGDrT7+QRMS9]
d7ef39fe: [f32 - c vh+zQA==, f32 - c 6rCwvQ==]
d5d10f90: [f32 2x8x3 c z20MQcUcfUAxM15A8ZecQV2aKkA7t81AztJPPmkR3UCV3os/A5B/QNMRdEAnHYtBW5YsQG6bM0HAvbhAOc3WQDV5+0ALDM5AlM1aQB8QOD9WXfdAkaMKQCHRdkAaQvg/VzzBQOLbGUG8v6pAblEUQZ6Zbj+bGa5AmnBoQT6ak0DXlfJAd/KkQNz1xz3JiB1AAdtuQCLx8j+C5LlAzHDBP0wTbEFPN05AF81IP63wDUEHDxhAtsD5QBuBbUBuuOBA, f32 2x8x3 c dtegv9dH3T/u5++/oTi4v7YXZb/8/iG/VngAQJDzfL/boDa/mqOFP/y4bL/Flpq/0/udv++/HL8fgQS/NSLPvQO3/r1VvCa+VcR2v9TlREBAF3s+9qM6P3VGBD3HVbO/Ach5v6Sz+T4S4QjAUtuEP/m/NsDQXye/aRhwvwxdm77vfCm/VVknu9IBtr/Kxqw/TEkUPwpaoj+r2q86fW0gQGTzuz4XmhfAvpeaP64xub/Cy4a/W3Fzv+Tfs7+4Fky/]
0071aba0: [f16 3 c i0U1RR5F, f16 3 c h6yYMAux]
032b05f1: [f32 3 c zEKdQOk8tUCP0rVA, f32 3 c uQ03OkR4nT2mVCy9]
a52b6897: [f64 3 c I+AAtNDFFUBGCGB2NFIUQHceYpioURRA, f64 3 c gvZSyQAuyr8anfJsLwijP/4Mx5Xn3MC/]
a82a49da: [f16 3 c uEU6RZtF, f16 3 c aCyPriCq]
44661458: [f32 3 c 4CuiQFYxt0CUU7JA, f32 3 c 7Bg8vh73Eb4jt148]
f85c15fd: [f64 3 c 3VRlC4VOE0Bi0ja02XgUQK4nYTrNVhRA, f64 3 c 0mtUFU17rT/cwzRpvki3v9cAUbLMaqi/]
61744b33: [f16 72 c RkV3RWdF4kQARV9FDUXMRFxFG0UmRgxF, f16 72 c Pa9qtHWxRKWjLmcxdi7WMaeufzaqoikx]
622ee562: [f32 72 c ShysQMKcwECyzJ5AwhWpQPLdo0DFDrtA52qbQMa1pUAmqLtA/pOoQBc+tUB5HLFA, f32 72 c MhYTPczK6DyoYQK/exJEvq/PCr5mkZG9Z/nTvkkLcb2CdPm9X5dWvWOnDb5uaZa8]
c42e8804: [f64 72 c 0sef0/4VFUA4GoSbvCIWQAREjzd93xVAnIS359UxFkD8LKeXfyISQPDyrjX1tBdA/ren9f5nFUAE3PrqBL4WQAtUIQtRdhJActs3Utc7FUCDWwGfae4UQEo6xwpJoxdA, f64 72 c xAywCtoe0T9QXKViwGqev60mYGSlycy/lT3u+igb278uhAPdAYK+P3c6im8xitI/p/Ogq00ztz+bpoywAs2lv3dPig0pE9O/3MPtZ0oRxL/1zXBqmOPBv3Z5CpVdQLs/]
54332ff5: [f16 2x40 c w0QTRzdGmkWcRVNFHUb2RKFEp0TQRONE, f16 2x40 c JDepML6qtzHytiIvWrSqNEw3J7OdsL+5]
9291c5ec: [f32 2x40 c HG62QMuGjUDyF6ZAnlLHQIuGqEDJ4LRAru62QLzrokDdqZNAgDrCQLFuxkCgxtRA, f32 2x40 c J7hBvcZlgr1caM0+eP4OvqTsdj7hdaE+iMMtPizsAb4fjjY+aJObvm6U8rwz3dw9]
a69de66e: [f64 2x40 c VTXC3Nw3FkCVATJPZycTQKlPdx2+HBdAzrogTTRkEUCJKL9ymrIUQLglsURPhxFAqvA3ZniNFEDRdlOMLWUWQDHawSA9VRFAbP9LTj9gFEDsozFsz5sTQGWX+lHsPhhA, f64 2x40 c jB1u1rupzr/4eEWhHl6cv+blLhRR3se/i3a2oZQa3b8w3yX8yvnNPy4wcFWw778/S9aqtG8b4L/j5mrprS3iP27/YxgtuMa/DiYKoit10T/0OPm5pwSfP8q+X+Uka7S/]
4d247662: [f16 4 c 3kfeRChFLUQ=, f16 4 c aLpsN/S1TLg=]
9b601b6b: [f32 4 c k5yoQPEa+ECXSp1AgLOGQA==, f32 4 c MbAvPcincz6ruLO+xEYSPw==]
0769b9b5: [f64 4 c D8JXOIRBEkC9KG3l50MSQGtyHVws8R1Aj6iT1MW/D0A=, f64 4 c TAqCEf0AyT88kdx8qsXYv0G+Jxd5ZOG/0XX4i1vD6L8=]
28cd86b3: [f32 - c 6DyYPw==, f32 - c LzTaPw==]
b0eb5740: [f32 2 c //////////8=, f32 2 c iIwOQJsh4r4=]
9b810cb1: [f32 - c /////w==, f32 - c /x8CwA==]
ed4d490f: [f32 3 c ////////////////, f32 3 c ////////////////]
f456784e: [f32 0 c any, f32 0 c any]
77fd9a1c: raises
a57a9ad5: raises
