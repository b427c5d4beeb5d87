# Recorded from Paddle 3.3 by scripts/record.
f5a30372: no kernel
82793c75: no kernel
d2e7f85d: no kernel
c44b7d25: no kernel
f96e01e9: no kernel
43bf9611: no kernel
bb847e18: [f16 2x3 any YjnjN1kpI6Pws2gu, f16 5 any vh71Oem2V7Z+OQ==, bool 1 any crc=d202ef8d]
2ed11e06: [bf16 2x3 any 8D6jPhk/kz0yv30+, bf16 5 any Nz/hvrC+ZD8Nvw==, bool 1 any crc=d202ef8d]
86a102d4: [f32 2x3 any Vyj/vsn6dj6pz5A9ALO9Pcf1HD8cV7S+, f32 5 any pSsaP8XidD9OfFG/LRUiP6JxHb8=, bool 1 any crc=d202ef8d]
3c70952c: [f64 2x3 any gGWzCoor2z/cewP2jHnuv+bE8Pg/de2/KClM/5Sr3T+Uq3RLluzQv+iO83BzWOq/, f64 5 any wCB/TS5w4r+A1O/Ar1a5v3DfnE1Pvs2/KLEVF57Uy79I+GYtTojNvw==, bool 1 any crc=d202ef8d]
8e1162bd: [f32 2x3 any obsjvhvQMz+1OWi+NPowv0hoGz7sVuk+, f32 5 any R3SFvpFIGb8u7xa/pT9oP8Daar8=, bool 1 any crc=d202ef8d]
78ce3ed8: [f16 2x3 any AAAAgAA4ALQAMAB8, f16 5 any AAAAgAA4ALQAMA==, bool 1 any crc=a505df1b]
28b1b6aa: [f32 2x3 any AAAAAAAAAIAAAAA/AACAvgAAAD4AAIB/, f32 5 any AAAAAAAAAIAAAAA/AACAvgAAAD4=, bool 1 any crc=a505df1b]
657ea613: [f16 2051 any wcBERug/bMemwqDDecXtRSPC90fARW7E, f16 0 any any, f16 - any ETs=, bool 1 any crc=d202ef8d]
e513d0d8: [f32 2051 any N+jSQGK89sAC0NRABM1owMPo+70JwTlA9BgnQM7QkD/7tfXAQ8eAQIFTMT8x6kbA, f32 0 any any, f32 - any OrP2wA==, bool 1 any crc=d202ef8d]
64b239b4: [f16 3 any V7elN8k4, f16 2 any ADQAfA==, f16 2 any mrafNA==, bool 1 any crc=a505df1b]
4521481c: [f32 3 any rQsAPFMHeL3tr0S/, f32 2 any AACAPgAAgH8=, f32 2 any +Dt8P5Pedj8=, bool 1 any crc=a505df1b]
7b256764: [f16 5 any ADQAOAA6ADz//w==, bool 1 any crc=a505df1b]
2ddabfba: [f32 5 any AACAPgAAAD8AAEA/AACAP/////8=, bool 1 any crc=a505df1b]
f2ade760: raises
dd0243a1: raises
e23f1dbe: raises
3b587022: raises
