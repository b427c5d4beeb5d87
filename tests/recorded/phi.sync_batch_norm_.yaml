# Recorded from a stand-in by scripts/record.
ba4153ce: raises
c2075c3a: raises
bc19c299: raises
64d76229: raises
336d9396: raises
de2c5e8b: raises
45495cf2: [f16 4x3x7x7 any L0ASRglEl0CdNg9EUUGiRiJB5jxgPdNB, f16 3 any 10BqPCTB, f16 3 any gj3VPGFA, f32 3 any CufvPbI88z3bPp++, f32 3 any QQHlPrCo3j6rBdI+]
e9f792d3: [bf16 4x3x7x7 any 8L/Cv53AG8BFv9I/4L/mPoTACMDCv9PA, bf16 3 any ZUDFv8u+, bf16 3 any rD8QQNI/, f32 3 any Bb9+PvaxJz0VHTI+, f32 3 any esLlPgTR6D5+x+E+]
12f3ad4d: [f32 4x3x7x7 any mGrlP96mR0AH5cC+cfkTQDuZrkBdEYK/cvO6P5kOykCI3aq+ELzGP+0xU0A/fyC+, f32 3 any Q/xtv7GMcL8XeIi/, f32 3 any acy9P+CC0T8mbRJA, f32 3 any GFPzPDjkir0H9cU9, f32 3 any yBzoPkUb4j7ADtw+]
ffb26050: [f64 4x3x7x7 any lJb+LR0RAMB+4qNy6lEEwA/j1ZFggQbAYnC5l0638r+kGaDeAacTwAiF4C/aHQXAQ/hP8hNiFEAQAeltJBLuv5Pc3CcSdgXAka1Qni94EUDj07tXNI4BwG84Pcq6/ADA, f64 3 any aN8uL5J0tD9O/x8yKiMDwCI56vuQ3bY/, f64 3 any wgi8tYXY9j+G5RxaD0z3P4fgu4jaSPc/, f64 3 any 7b5qBCQ7uT+MXBaOdZO7P0qxGX15OqO/, f64 3 any 1Bj6gKpx3T99isKP5sTcP9CW9U7k7ts/]
52cf7af8: [f32 4x3x7x7 any /v9jwOAzbz/3clhArzR6P90Zfj98GIZARCjAwA4tFj+l4VhAo9K/v+on6z9GG5VA, f32 3 any FNeOP447gz8vGxXA, f32 3 any BAf6P2SbjD8XG84/, f32 3 any fSf/ObE5Hr6RFKU+, f32 3 any yVfiPmsV5T6pIeA+]
479d7c25: [f16 4x3x7x7 any EcZLRYfDRsVJSoXC+Sj8vS24pcqaSWou, f16 3 any YcAbu8pA, f16 3 any KDoYPA86, f32 3 any ACAMwABgY78AQBlA, f32 3 any utGRP57tfD/7/JI/]
95d9e651: [f32 4x3x7x7 any SBMkQcBUE0G/5gbBy8ItQWdHg0CONlNAZafKQECBmL9+7l7BxjygP5Uvh79vL+S/, f32 3 any DLCSP3VzIMCuPGDA, f32 3 any qQBaP4+bTD+FRkE/, f32 3 any DLCSP3VzIMCuPGDA, f32 3 any OaCKPwwWjz85N5M/]
85f0c9be: [f16 4x3x7x7 any 4ME8v29Bx7y6Pn49TLyxQdlDJcMtx1E+, f16 3 any ujk2vbI3, f16 3 any oUKBQr9C, f32 3 any Y13SvB8pDL5jJU8+, f32 3 any xOXcPtLY4z6NLdY+]
d24a3801: [f32 4x3x7x7 any WTQJv7dzsb/QBHfAmQ9jQOe2p8BM+GXAFdO7P78hkcAPseDAUN1eQGKhHsB6W9bA, f32 3 any mg+lv5clzr/brd8/, f32 3 any g/NZQDZkRECAN0NA, f32 3 any 4PDGvDtXVj4AA4A9, f32 3 any KBnoPi643D5m6Nw+]
cb63280c: [f16 4x3x7x7 any KjR6uzFCs0Hdv6FE7EDGvZwwHTsXvIBC, f16 3 any P0Apw1rB, f16 3 any 6Tw9QHY9, f32 3 any 20MjPgUPZLshHIA+, f32 3 any vg/IPjvtzD4NBcc+]
827ca12a: [f32 4x3x7x7 any /dABvrRKRcDuv6A/podzP+Jt4b9ak6U/7Hx/QDjjEsBIfb+/PrzXP8hnib736HjA, f32 3 any LGe8vzMdu7/kpz/A, f32 3 any mliXPzSREUDVKN0/, f32 3 any pvFQPdrQRL1+7eS9, f32 3 any 4jrCPq8Nyj7AHsM+]
91e12c2a: [f16 4x3x7x7 any ILfGydU2NzlZxDjMfrxXP9G+GDZ/ywPB, f16 3 any si2Os3DC, f16 3 any lD0FOWI6, f32 3 any AEC2PQDAcb4AAE7A, f32 3 any pLRYP/Z2oT8QNo8/]
43a5b65e: [f32 4x3x7x7 any 1S8dQUXHIUCPGRzATN4KQSKlrEDt8njABow8QSQR6ECAiQtAiAtWQPy7EDx8PiK/, f32 3 any fV5fwBRPAkAq+J6/, f32 3 any e/XZP8uEyT9KmI4/, f32 3 any fV5fwBRPAkAq+J6/, f32 3 any rR9EP0n2Sz/Eb3I/]
12ce691a: [f16 4x3x7x7 any cL1cxIe6jDa2w8Y9+LIuOEDAosA5w0I+, f16 3 any IEH+MLBC, f16 3 any QjwEQHxA, f32 3 any wXuovArEFj32ibm8, f32 3 any wYvSPswMzT7I3dQ+]
c08af36e: [f32 4x3x7x7 any X7oAQH+w4z587EvADw9GQDthtD6yD/u/EeMNQCjAFb9ySeq/jSguQFFpPj+rNSrA, f32 3 any UDjYPnGhBcDkUSa/, f32 3 any JWAOQCAYlz+aHIg/, f32 3 any afXFvZNVJz6zTw2+, f32 3 any 2YDkPg8k3D40qNI+]
5e1df6f7: [f16 4x3x7x7 any ////////////////////////////////, f16 3 any ////////, f16 3 any ////////, f32 3 any ////////////////, f32 3 any ////////////////]
a21bc37b: [f32 4x3x7x7 any ////////////////////////////////////////////////////////////////, f32 3 any ////////////////, f32 3 any ////////////////, f32 3 any ////////////////, f32 3 any ////////////////]
77e662f2: [f16 3x4x6x16 any Ajm/OMDAk7z7v19BzcFqQLy+bz2HO61A, f32 16 any N2ziP7YQGEA/KM8/R8iNv/EwKUCV1RhAcLsSwDSRBsDe4QtABxjiP+ynGcBAr+k/bnhEwJVKEcCOgCJAjV19Pw==, f32 16 any raCcP5qTtz+cG/0/Y1gEQCD2ij+w0pg/b3qpPynurD+Knf8/O3QNQIJ+xz/MnhRA6P+HP5wpqD/MbgZAHCGDPw==, f32 16 any OaQJvVWhx73kcPQ8jgslveR4PL5VlSm9nKgfvuQc2burwwS+OY5TvIC4774AYHY9AGBwPTn237wAvO+9qxoaPw==, f32 16 any G5/XPvLz4D5vXds+zBLuPn581D7FbNI+BH/XPpEOzz6IFMo+lSvYPlQG3z7kIto+WxDlPub3zT6gDNc+fu3WPg==]
d8b80e41: [f32 3x4x6x16 any SnXBP588Pj9ijWFABXIgwIJXlsDlzLfA1jVEQLdbvsC8doc/0e06QDv71j+c1OG/, f32 16 any iwY1wOeN2T1XrvK/PnhQQK0zxj+Ge0pAbqMtwHeTK0Az3zfAVHkfP7CLUsA28Ha/vPXGv5ApgL5UotC/bFOWPw==, f32 16 any Fr+RP8yb9z+8MsY/epuRP2niuj9VOxBAH5cQQGkz4D8SBZA/scOIP9K34D+AZP4/BS0HQHijdj+EJNk/wAfvPw==, f32 16 any lI24PvWM/D6K5na+k5LRPLf5zL6xoKq+cQaduk1qzL6+TD8+Uyg3vsVQG76WUeS9WblqPYnQ4byMJ1o+9iAAvw==, f32 16 any +Vn4Ptnt3T6Ikdo+FKzePuhd+D6x8tQ+RKvlPhXz7T6uouk+vR/QPg6ryj46Eec+UbfePnct6D5OFek+hIzUPg==]
074a7bea: raises
4a2d8d6f: raises
