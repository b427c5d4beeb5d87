# Recorded from PyTorch 2.13 by scripts/record.
4dbdced3: raises
c81631a3: raises
47d17134: raises
1dded926: raises
1e847777: raises
b8841a11: raises
f1e6aa26: [f16 2x3 c Nr7pPP6777moLBQ1]
5e5b0b27: [bf16 2x3 c X79hP8g/ej+Nv/k/]
f2bc0477: [f32 2x3 c 2aEXPySlfr9CVKU/WvEwv+KlvT7I2TC+]
54bc6911: [f64 2x3 c qCBeCw4R8r8E7kN9j+juv8DjwbaMSLA/eAmbylLK0D+esTPVbNr5P5i7P2/ulfA/]
f3f3c8f2: [f32 2x3 c Am+hvp6EK79Qhme/khcTPscOsr9hNV+/]
221fd623: [f16 2x1x3 c N7YqPrM5LrimQGe7]
d4baa8e4: [f32 2x1x3 c AK3vv55Gx79Uh9M/fVs6vpevDj5N5C0/]
f695976b: [f32 2x3 c AJAovwAAR75Anj6/AAThv+Aokj8AIJQ+]
65fb3a02: [f32 2x3 c 4cUTv83WFD8wPR+7i4s4v0KZ/D4b/hK/]
6281c61b: [f64 2x3 c AAAAAAB95j8AAAAAQPztPwAAAABA8fm/AAAAAACM5j8AAAAAwD7rPwAAAAAAeNQ/]
f1ef6b72: [f64 2x3 c AAAAIPEG0L8AAAAAcmObvwAAAAxqlgRAAAAAIEtQyz8AAAAAimu6PwAAAIBuFO0/]
69dd8126: raises
fab32c4f: raises
a9418c23: raises
9dbc3b72: raises
41c59760: [f16 2x3 c 8r5rPf//0cAPtSY6]
f2e17c8e: [f32 2x3 c zIxYPkA0HLz/////kucpwGDrT7+QRMS9]
8ab1966e: [f32 3 c dfudPQOtcz47icY+]
d5d10f90: [f32 2x8x3 c dtegv9dH3T/u5++/oTi4v7YXZb/8/iG/VngAQJDzfL/boDa/mqOFP/y4bL/Flpq/0/udv++/HL8fgQS/NSLPvQO3/r1VvCa+VcR2v9TlREBAF3s+9qM6P3VGBD3HVbO/Ach5v6Sz+T4S4QjAUtuEP/m/NsDQXye/aRhwvwxdm77vfCm/VVknu9IBtr/Kxqw/TEkUPwpaoj+r2q86fW0gQGTzuz4XmhfAvpeaP64xub/Cy4a/W3Fzv+Tfs7+4Fky/]
0071aba0: [f16 3 c h6yYMAux]
032b05f1: [f32 3 c uQ03OkR4nT2mVCy9]
a52b6897: [f64 3 c hPZSyQAuyr8OnfJsLwijP/sMx5Xn3MC/]
a82a49da: [f16 3 c aCyPriCq]
44661458: [f32 3 c 7Bg8vh73Eb4jt148]
f85c15fd: [f64 3 c 0mtUFU17rT/cwzRpvki3v9EAUbLMaqi/]
61744b33: [f16 72 c Pa9qtHWxRKWjLmcxdi7WMaeufzaqoikx]
622ee562: [f32 72 c MhYTPczK6DyoYQK/exJEvq/PCr5mkZG9Z/nTvkkLcb2CdPm9X5dWvWOnDb5uaZa8]
c42e8804: [f64 72 c xgywCtoe0T9QXKViwGqev64mYGSlycy/lD3u+igb278uhAPdAYK+P3o6im8xitI/pPOgq00ztz+cpoywAs2lv3RPig0pE9O/3cPtZ0oRxL/szXBqmOPBv4N5CpVdQLs/]
54332ff5: [f16 2x40 c JDepML6qtzHytiIvWrSqNEw3J7OdsL+5]
9291c5ec: [f32 2x40 c J7hBvcZlgr1caM0+eP4OvqTsdj7hdaE+iMMtPizsAb4fjjY+aJObvm6U8rwz3dw9]
a69de66e: [f64 2x40 c kh1u1rupzr/2eEWhHl6cv+jlLhRR3se/kHa2oZQa3b8v3yX8yvnNPyswcFWw778/TNaqtG8b4L/m5mrprS3iP27/YxgtuMa/DSYKoit10T/2OPm5pwSfP86+X+Uka7S/]
4d247662: [f16 4 c aLpsN/S1TLg=]
9b601b6b: [f32 4 c MbAvPcincz6ruLO+xEYSPw==]
0769b9b5: [f64 4 c SQqCEf0AyT88kdx8qsXYv0C+Jxd5ZOG/0nX4i1vD6L8=]
28cd86b3: [f32 - c LzTaPw==]
b0eb5740: [f32 2 c iIwOQJsh4r4=]
9b810cb1: [f32 - c /x8CwA==]
ed4d490f: [f32 3 c ////////////////]
f456784e: [f32 0 c any]
77fd9a1c: raises
a57a9ad5: raises
