# Recorded from Paddle 3.3 by scripts/record.
91fa8e46: no kernel
7f49243b: no kernel
13e664d3: no kernel
6a04e808: no kernel
585f6468: no kernel
a23c0d91: no kernel
5496f680: [f16 2x3x4x4 any FLI8v+S9SsKSvetBBzpKNGo83r1RxJ0w, f32 6 any ABGlPgDy+T4AANq7AHD+voC+Yj8AE/++, f32 6 any 7ATfPkZp/T4oCsc+dUnTPmzJ2D63FNo+]
cbe3ac46: [bf16 2x3x4x4 any C77KwAa/4EAOQHpA7b+2wLBAw0BDQIdA, f32 6 any APZZPwB+ib4Asqa+AGBkPACgbT9Ayxa/, f32 6 any Mx4HP67F5T4z/sk+1gQMP735xj7FCPg+]
66cd7ae0: [f32 2x3x4x4 any QGl8P+WZQD9XXF/A6BmQwKS14j9AlQG/h2evPmGaXECIJ0W/lK46wEpu6D+TnyU/, f32 6 any iTNqPxIspj3xTKE/GLgWv68kG7/Q8zQ/, f32 6 any YU7TPsA11z4rKRY/hQbXPsv06T7X0ws/]
9cae1319: [f64 2x3x4x4 any +KZ9rNOxGUBAZqWWfV6iP9v8UWBm6RTAgAB7C/InCcADL/xz6rfzPzG2ZIFnO/A/uZ+3KcuCF0AMa6QrSxgRQMC9wOxWNRfAu95GQF5HCMA6vysq4YruP1RYZ5tchvA/, f64 6 any dPNze8I5sr8w5E+f96LHvx80K/htWeo/wBjOKNP76b+cLl8FIATNv8jGuexTcqK/, f64 6 any hAg4cknb1z8AxCrwSPjbP1OHhM4RFts/9hsehN103z+lmN+BWwzbP6TGWtyQQds/]
ade8815f: [f32 2x3x4x4 any p/udQOAJM0DMAx0/iEVoP6Wsnb8bFN6/Oe6gQDUgqkDCTM4/0AiPPsbGxb+QPQrA, f32 6 any Rf6GvwQq1D5c4aC+8C5jvbc4J7/EsXk+, f32 6 any IA7/Pgok9z6bCQQ/PCn2Pqb+zz70bPM+]
ae8cbbea: [f16 2x3x4x4 any FT8PQ2y78UQRLenCfb2sRFNHyUJQQtyt, f32 6 any ANMlPwCA3zsAUTS/ALivvEBPFz8AAFS8, f32 6 any m67tPjp/wz7G6Q4/LLTcPiYA8D7znsM+]
256ea4f0: [f32 2x3x4x4 any X1Lyv1iTocBxigNATS20P8FNNED0Uk1A1z7QwDNxzsCyIOK/TDExP5CeLj+APVA+, f32 6 any KMkIv0Xplz60/pm+OukJvvmgIb9lNJa+, f32 6 any mgDIPrry0z5B3hA/BmzVPgTD1T5QewQ/]
cbedac7e: [f16 2x3x4x4 any ////////////////////////////////, f32 6 any ////////////////////////////////, f32 6 any ////////////////////////////////]
cfb37e25: [f32 2x3x4x4 any ////////////////////////////////////////////////////////////////, f32 6 any ////////////////////////////////, f32 6 any ////////////////////////////////]
4c73cd33: [f16 2x3x515 any PbEePR9A+cTVtT9Eajh7uGy0dMQwQBzE, f32 6 any zUXLPdab/bxLASS+/poOvVDETr0FW8m9, f32 6 any dIPiPum13T4S7d4+4xPYPrwp2z6pB+U+]
357931fa: [f32 2x3x515 any dUuIQPRCLEAzazy/E8CSPSSlDcAk5VY+0D7HQHJWI0ChJ9e+e1Qvv9kFgsB6pva/, f32 6 any qYGQvUW4fjwShbE9TyWMvarlPT7Yaxi9, f32 6 any e0DiPgjb4z7dvOM+xdraPk382T4vZ90+]
53e571ea: [f16 2x2x2x3x2 any z7xrqq48p79+N9e3DL6qOr43HDwSNnE6+jkUMU22TzXNt8+wHDw2v9Y0vDxIPPK/dDzWPCo3/7EsMCy90LxTuzs9Srm/vPQ8vj7nuem3/TFKt5A8RriNvba+JTqUO3o4, f32 4 any Va0gP6uhMz/ruLy+ACxovw==, f32 4 any PWvsPkWRAD9dvrw+3nQLPw==]
aa85c9e8: [f32 2x2x2x3x2 any E5ACwBwPkD9Oc4I/cLVxvgjoOb1droq/mnwLP7n4TL8CD5I/KtT1PgwaZz/7AIG/eBArvzz5gL/17by+YZlaPoCOf79IgOM/7dOZvyqXAT9/how/LN8lv2Ue1D/R8Le+2ufAvVL1ur8oTBo/XeWkPw1oGz94MaY/LA1iv7RloL8txp+9rWu2vxM+eD5435M/i0q5vx31dr+QaBG/+TuaP+yzRD8rUHE/EU8IPR9zjz/4jc2/P8CcPyrkHL/dpsO9, f32 4 any 33s9PymHG7/hAKA+JX+ePg==, f32 4 any Psb9PjntzD5HosA+S13KPg==]
e52eacc3: raises
77e04d63: raises
b1058434: raises
d25f0a00: raises
