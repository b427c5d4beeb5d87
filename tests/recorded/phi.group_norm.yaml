# Recorded from Paddle 3.3 by scripts/record.
539a04c5: no kernel
3fe54a22: no kernel
80f0f7a9: no kernel
f768520f: no kernel
6c6aa613: no kernel
b85365a3: no kernel
77091c79: [f16 2x6x4x4 any Ky49R4JBgDrZPGU6TLzzRWJAE0bKOG5E, f32 2x2 any KyZXvgAUuTyrugk7VeP6Pg==, f32 2x2 any BdiZQO/4s0ANkL1Au4HEQA==]
dcb7cc0c: [bf16 2x6x4x4 any xUA0wFxANr68wPnAZUCHwG5AVkDtvwrB, f32 2x2 any AOC5uwC4Ur5VnaQ+q6pxPg==, f32 2x2 any W0p4QEMnoUBNvp9AbuyTQA==]
ec0be865: [f32 2x6x4x4 any r77LPsKO/7+MezXAGcTgP01wAcFawm7AS1aZQMet58BODjzAzXItv6WVJcDVaW3A, f32 2x2 any dJO5vSUEu74Xoqe++VM7vw==, f32 2x2 any iVG7QJIXl0C5jZxARO2JQA==]
38322bd5: [f64 2x6x4x4 any QVgkS+OMEkBQ4v/8m7T2vyvz+6ud6xdArRWU77Sv9L++iDVzAEcIwHAclZTY+wPAtJtY4mzpEkB7TeHdxwQaQHD55wuXDLu/TKIxkAnv178MwuVWYagKQA8Yimuqtvy/, f64 2x2 any DBJtzhcW3L9k2bQ1nZTcv2UXgZfPe6a/A4OTf9eLzz8=, f64 2x2 any 75Amedb0FECKkbdw5LsRQJGqBpxfKxNAa3xZJEGdFEA=]
aff88482: [f32 2x6x4x4 any zY/jvug8n0AleOPAv1jJQJJEvsBbVYY/bLS2QOBEjEAoBt/AYpThQPtX7z9Z+aQ+, f32 2x2 any FcDzPjOVeL6EwoK+t5Vivg==, f32 2x2 any fC2JQMmMiUC1v4JAy4KDQA==]
fc3575d9: [f16 2x6x4x4 any YsDAL7u5fsFVPnLES8D2t3fFvcTatG6/, f32 2x2 any Vb5bvpUt4T6rqrA8+3+8Pg==, f32 2x2 any 7sqXQCIHmUCdfLJAL9uuQA==]
7c580312: [f32 2x6x4x4 any 25d0wBp0N8CS7Mi/hs4/QLb7EkBIAJo/i8lPwIzpOMD6/CfAnWh4vz00CMGWKDM/, f32 2x2 any bKFRPb9oxT5oFoC+CTj6vg==, f32 2x2 any DYq5QFQQjEDkKL9Aa+elQA==]
df9bd610: [f16 2x6x4x4 any ////////////////////////////////, f32 2x2 any /////////////////////w==, f32 2x2 any /////////////////////w==]
e13a471a: [f32 2x6x4x4 any ////////////////////////////////////////////////////////////////, f32 2x2 any /////////////////////w==, f32 2x2 any /////////////////////w==]
bc8453fe: [f16 2x7x7x6 any SDwTu9/CDzqXwRxEWjiOwVY4uUOpvB+4, f32 2x3 any iP6VPXPKiTwixcs9p+wqvkR5AL7mnko+, f32 2x3 any LGGYQG5vr0CoyMVAGcmfQConrEA+PrJA]
8278cb8e: [f32 2x7x7x6 any A+6dv7CqU8BN+oW/0Z1/vVKjFkCOlsu/VaInQNZcVb8puvm+EtZMP8QTj79/PEBA, f32 2x3 any rwCAvY50tL59zg4+zq8MPWAC+jz/Hj69, f32 2x3 any 51qUQLXrm0B/DKxAbpCfQAFcnUD2fqNA]
68f6fd20: [f16 2x2x3x4x16 any d7ovQpM8cK8CPshEv761uGcxosILwXZE, f32 2x2 any q0gqOqv7T7ydMbg+lRdxvg==, f32 2x2 any fuu5QE/puEDpNp9ApjmqQA==]
14cb456d: [f32 2x2x3x4x16 any 4tmLP33pyb/O8jTA+ScGQBkQyL/N2No/YO9XwPvl5b6dr+q/gc0KwK9Jjb+KI6I/, f32 2x2 any HIbevfqtAr4lsSw+35eOvQ==, f32 2x2 any qXiuQOHao0ApPLxASgWdQA==]
d69a58db: [f16 3x8 any m7ugLYu7yrp6OTY+Uj1Nu5yzzzsBPJq3wTxwv9M0KrvCMu697jyCu2M6VLeTPQy6, f32 3x1 any APAKv4DZbD8AwPE9, f32 3x1 any Q+GGQFw7mkBdh+1A]
2116f887: [f32 3x8 any xCQjv76FiT51XLA/mXpAPna43z4zYpc/XUOkv8lHxL9dbJK/CRcrv1kiVT+oITI/sJqXPzZ+TT+OiAw9Lmjev5zvAEDJ1No+S6mCv0A4br8t33u/q4DevsnEzj3qqFM/, f32 3x1 any hc4svpeVGj9lb/O/, f32 3x1 any DC6BQMgm30DNyhxA]
bb6f3c0a: raises
94c098cb: raises
4a2c8d96: raises
35305c61: raises
8395e013: raises
0075633f: raises
