# Recorded from Paddle 3.3 by scripts/record.
58daf93e: no kernel
0d1cd616: no kernel
2e36829d: no kernel
e418954a: no kernel
6c5113fa: no kernel
460dc71d: no kernel
57f75d0b: [f16 2x3x2 any izghQDc4vjI5Mok5LDnYOJ88UjgBPTw7]
43b39ac3: [bf16 2x3x2 any Jj/RPos+0D4hP1o+1z7CPzQ/Mz9QP34/]
dfbedbbb: [f32 2x3x2 any s0G6P2A9jD+cfoQ/ufOvPx1jRj9liKU/hwH9PuA5mj+ODoY/lpgOPxhpij9i55c/]
f5e20f5c: [f64 2x3x2 any QNKJw7MC0j8o5O/F+pDiP+qjiny4kuk/DhYC6Sw/8j8z8N5LvnDfP5DU71Yxo/8//p7VlQP23z/3Gj7U8Yb9P9FyLDbWDANA9hkaintI6D9n9G8SpQPpP/yyO3SEA+A/]
f1520298: [f32 2x3x2 any psbUPyutnj9PiaE+N3NLP7aRNT8YFCs/hGofPwHg2T7dlZ4/WTGxP/Kslz+1yVo/]
9242818e: [f32 - any bKZgPw==]
8f96528f: [f32 0x3 any any]
9af8ab6e: [f16 3x1367 any aDZOOVo+WTmNOhE4xDwxOkw2DkTdOcI4]
8ebc6ca6: [bf16 3x1367 any MD9AP1s/Pz9cPzE/iz/DPhA//z4xPyc/]
12b12dde: [f32 3x1367 any qVukPyjIYT9x+hA/BS0uP6u+2z/mSYY/vas1PxTCyD7FE0w/Ux4FQGWoqD/Hec8/]
f0403d98: [f32 2x8x3x3 any 1WlCP+e7jT+a834/624hPxV6RD/Z4vo/N1M9P8H8YT9g3bhA9fQaP4a3vT+wR9c/]
05943392: [f32 2x8x3x3 any ZNkGP1FicD/xVJI/TABBP0+/4D7kcXs+7xSrPlJArT78oAw/DVitPv8ENz8kl7M+]
8d4b0471: [f32 5 any JIBNP4S8YEDtLt4/Rd7UPqY54z4=]
89cddfd2: raises
e8f0dfd9: raises
97b19d3b: raises
744525cd: raises
20ef9d60: raises
a7b30311: raises
e0146bb3: raises
c1871a1b: raises
d1a68bb7: raises
566e3675: raises
7ea4c1bb: raises
630bfc7a: no kernel
27846c75: raises
1419826b: no kernel
70fd2bc4: no kernel
0e41788f: raises
7f86f550: no kernel
51ad52ea: no kernel
099893e4: no kernel
284079e5: no kernel
b7da598f: raises
e47b2a78: raises
4f66ccca: raises
8bbde97c: no kernel
ccbc02e8: no kernel
6c9960ef: no kernel
2e08a017: no kernel
485bd7fd: [f16 3x7 any SDiyOeA5tzbOPs42YDkZO3s5dDwKPKs7VjmuOj9AzDqxPFM9MDq1O207]
1c66746c: [f32 3x7 any BNWJPqri6j8bLck/xEKHPweBSD81UtA/cFTTPrc+Gz/G5AY/P228P5zSbD/YzDQ/N1XFPwZRcz8VUNc/IWA/P/hogz+90m8+HdW0P7dFsD9gLzs/]
bcbd2995: [f16 4 any AABAVkBWAIA=]
ea42f14b: [f32 4 any AAAAAAAAyEIAAMhCAAAAgA==]
2cda1ce9: raises
75b8caa2: raises
