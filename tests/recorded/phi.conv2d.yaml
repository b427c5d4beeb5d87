# Recorded from Paddle 3.3 by scripts/record.
14a312f4: no kernel
fa10b889: no kernel
96bff861: no kernel
ef5d74ba: no kernel
dd06f8da: no kernel
27659123: no kernel
d1cf6a32: [f16 2x6x5x5 any vcuIUCJOsMPSzh/Onk1rQ4bMfcKtTP7P]
4eba30f4: [bf16 2x6x5x5 any OcImwhrBh8HEwGNBlUFMwRzCnb/AwR1C]
e394e652: [f32 2x6x5x5 any sigowitiUECGGKJBDi5bwvp7O8JoNKjBQmfdQBdnesHVmILBl/qNQvX8XcIfgcvB]
19f78fab: [f64 2x6x5x5 any 3NAIJCGpH0AUC3UfCrcIwMicZWF+YgxAWN+uqQgO/T+iSewEopQ2wLgWTKC1CO6/tQBdgBJDNcDhlVLZ5CA5wE/h1GHM9hzAFhdmErSULED/KBnI1d1HQHuXhBGo/U/A]
8498a4ba: [f32 2x6x5x5 any 57TJQWieHkKZCbrBjqvHwahnCMKybALCLcUHwtAUG0KQEMFBrkbBwe6EKMKEVqPB]
343f5150: [f16 2x6x5x5 any ////////////////////////////////]
ac20fb97: [f32 2x6x5x5 any ////////////////////////////////////////////////////////////////]
86c51832: no kernel
dadb3a46: [f16 2x6x4x4 any EUDPSIdMQk5uQi/P8EO0vHDNPE7Ju/fK]
0ec548d3: [f32 2x6x4x4 any 2XneQGRws0AtoAxBZI2vQRsNssHkfA/BtSAWQQMovj8oP+1BtfSUQIrpREF45ynB]
e572c1f3: no kernel
4ac185fb: [f16 2x7x6x5 any BMscUH3OaE7/va/Hi9ACQO7InM3Az2hH]
6d4498cf: [f32 2x7x6x5 any OpgHwvjHJcJdT/1B5ydeQruB9z9gmj7BJuTUwQuQMkGR4ldBURknv3yhZUGRTBjB]
9ae42324: no kernel
94a198b7: [f16 2x16x6x6 any esjHuUvU8k3cTLJC/kb8TdrW8VQg1HJK]
887fc46f: [f32 2x16x6x6 any HwehwgyLiUJWDLtBWPGAwvLO80HvD03BuArqwuvVzkLpa1tCYW6/wvEDy0GkZDNC]
ee1616ba: no kernel
e39e35f9: [f16 2x12x12x16 any nFAvRjVQ6VLruEhPKFg5WOzYl88YzM3E]
d98ce30f: [f32 2x12x12x16 any JGMyQ2RuAUC2g/pCxBQvQzU92cK+tudAZ/sZQozQWsKpSQ/CtD4VQyGLd8EkmObA]
31476c04: no kernel
584feb41: [f16 2x5x5x8 any NclvSl5OD02HS7vDVElRu5TAn8yWzorQ]
d05b6ffb: [f32 2x5x5x8 any l+QNQYImpECIuEhBrcoSwRcNJMGQJdHBJoJFQRNudMGI2P1Av1EAQu+lW8H7D+zB]
ad23b285: no kernel
a1ea206d: [f16 0x3x2x2 any any]
93b1ac0d: [f32 0x3x2x2 any any]
c239f51f: no kernel
0f240ba4: [f16 1x2x1x4 any AAAAAAAAAAAAAAAAAAAAAA==]
31d893d4: [f32 1x2x1x4 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=]
1509ab09: no kernel
19c039e1: [f16 1x2x4x2 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=]
2b9bb581: [f32 1x2x4x2 any AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==]
279ae360: no kernel
2b537188: raises
1908fde8: raises
a695a664: no kernel
fe723b4d: raises
039b2028: raises
b7591e5b: no kernel
7da136ae: raises
ef4e9d49: raises
75b599d3: raises
55872805: raises
0ce5fe4e: raises
