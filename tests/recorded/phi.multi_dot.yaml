# Recorded from Paddle 3.3 by scripts/record.
e2d1a9b7: no kernel
d66aacd8: no kernel
887f6d06: no kernel
4150a3e6: no kernel
25fda9cc: no kernel
267f47e3: no kernel
99ddc64e: [f16 2x4 any qFAnUEJJWc9y127WlNI/Vw==]
e08816e6: [bf16 2x4 any X8INQrNAgEH9QZJCKkGswg==]
fd70cc64: [f32 2x4 any 4TepP6qlPEEggehBDLUdQqTT/EHED/NCI2+uQpbZh0I=]
fef2224b: [f64 2x4 any zboskmxfYMB2YD03DwYUwN4IDBTio0hABuFTju1XWcBWfZvWApBLwADZOb4DP7Y/iCZDM4BhNkDCk4pFccA/wA==]
c80b4821: [f32 2x4 any /xQnQNnZw0AOy4fBWRlaQdBLu0GEFS7BmHEBwmbnqkE=]
c461dae3: [f16 2x4 any /////////////////////w==]
d64baca3: [f32 2x4 any //////////////////////////////////////////8=]
7606d41c: no kernel
6d656e76: [f16 5x3 any AdhjzMrStUwoQfpHD1e7S/tRHFyAUPdWstZVy6zR]
f6679a6a: [f32 5x3 any WJKXQTpg5cIu4F9CkkgwwuhihUMaMALD+4/0QdkMOcPmnLRCQaNIQW7Ql8KBLBRCDaHjwMk8LEJ9G6jB]
04d95af2: no kernel
5f1b77ec: [f16 - any O8g=]
cdd5964c: [f32 - any MyruQQ==]
a8cb974b: no kernel
566b06d3: [f16 4 any BUjOS1VIL0w=]
b89c0747: [f32 4 any Jx9fwVYkFkE3wfnAXjSlQA==]
dc79bbe3: no kernel
6059d461: [f16 2x3 any AAAAAAAAAAAAAAAA]
04f4de4b: [f32 2x3 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
b6aef98b: no kernel
83ed2309: raises
f5316f45: raises
06444708: no kernel
45bc305a: raises
a77d40b2: raises
cd4bb88b: no kernel
80c7498e: raises
401f0fb2: raises
