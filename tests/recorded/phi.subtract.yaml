# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: no kernel
31d43d55: no kernel
10890abc: [i16 2x3x2 any crc=a5ea98c1]
6983f675: [i32 2x3x2 any crc=a524e0fd]
08740004: [i64 2x3x2 any crc=07a3c943]
f81dce1d: [f16 2x3x2 any yjHYRlJEKMLsQQLDiESfwNI6S0HWRLTE]
8f19f0a3: [bf16 2x3x2 any 2L+0v3RAh8DAQKZAcL8qQPRAIEAWQDxA]
811732d4: [f32 2x3x2 any B6xRv0SHIMAIHp4+1va0QOQRJT+Rrw5A9876v8DBEj44r8i+9fnevz3LnMBr3sPA]
e0e0c4a5: [f64 2x3x2 any 0F0ANZDLGUAAi4eBzt3WP/Rum5GXYARAoLDmGW0ZEkB/lTlD4IEawOpRINOa2wJAZnEkOJP0E8DAij6KZt37v8BDxMcU1vS/YCYfAXwRFsAkwiDoAPz9vzZeNe78dQvA]
a39116bc: [f32 2x3x2 any KfZewIDLHUCTwtu/rJh7QMZ3AT+2D8G/B9LBv/v9zb+G5Os/iKCxvoZCSsBhaVq/]
10ccf9c1: [f32 - any WulwQA==]
b46c78f9: [f32 0x3 any any]
640ab6c3: [i32 3x1367 any crc=37d5e380]
f5948eab: [f16 3x1367 any /saSuTS1TEU0wIy5gLNzxLDAbENgugK9]
8290b015: [bf16 3x1367 any EEAAvqFAQMBQwEhAtkA8wAdAGsBAwPi/]
8c9e7262: [f32 3x1367 any sFQWwOb+Pj/QVXK/9MSFvw3phD+gAJU+NUe7QODez0Bi2J8/8Ld3vyn8Y0CR0b6/]
aa729b82: [f32 2x8x3x3 any Z2UDwMhlVb9pVT1AQGSkwCl6i8BJqoVASZPsvtqdEcCir99AIDmCv+/7879Nd9BA]
03a3dab0: [f32 2x8x3x3 any OC53P6x1378gHo+9n76WQDKSBEBd4PU/RpQfP7d+h8Djo5vA10oBQPSLqsAg2lE+]
a7be4246: [f32 5 any LqHaOtEHgLpGflE6ut6VOttOV7o=]
688ea65c: [f16 8x8 any AAAAgABAALwAOAB8APz//wAAAAAAQAC8ADgAfAD8//8AwADAAAAAwgC+AHwA/P//ADwAPABCAAAAPgB8APz//wC4ALgAPgC+AAAAfAD8//8A/AD8APwA/AD8//8A/P//AHwAfAB8AHwAfAB8//////////////////////////8=]
e71ab784: [f32 8x8 any AAAAAAAAAIAAAABAAACAvwAAAD8AAIB/AACA//////8AAAAAAAAAAAAAAEAAAIC/AAAAPwAAgH8AAID//////wAAAMAAAADAAAAAAAAAQMAAAMC/AACAfwAAgP//////AACAPwAAgD8AAEBAAAAAAAAAwD8AAIB/AACA//////8AAAC/AAAAvwAAwD8AAMC/AAAAAAAAgH8AAID//////wAAgP8AAID/AACA/wAAgP8AAID//////wAAgP//////AACAfwAAgH8AAIB/AACAfwAAgH8AAIB//////////////////////////////////////////////////////w==]
8419fe48: no kernel
86252a2d: no kernel
d1fd6569: [i16 8x8 any crc=d3de47c5]
eedd3f42: [i32 8x8 any crc=73472414]
01e6744d: [i64 8x8 any crc=740eed97]
4c4f6946: [i32 2x2 any crc=43ddbe4e]
65038466: [f16 5x64 any AjwEt9S8RLnvxIrBgDuwtUCz5UUCvpnA]
a5dbc25a: [f32 5x64 any CZSOwDpurr/8oFNAJo1WwMCNib237+M/TjlswGFMjj+dnZDAEjI7v5Z+a8CKmew/]
c50828bc: [f16 5x64 any 5UGWQZ89WsRswjjFyL3SvhjFFr3dwLjE]
2944753e: [f32 5x64 any 5ZqOQOBvm0AIB89AJHDVQAglR0BIIQS+iuF+vwB+XUC+OIzAAuD0v54jJUD054i/]
caced4b3: [f16 2x3x4 any ksO4xGHEPb8mwgLEVMNjvHTCKcSjwwC9YCrkwlLCnDUaOnjB5cBBPOA4xsE0wUg7]
d6a1ef7f: [f32 2x3x4 any r8+CQE32G0CxpErA/uJKPyhph0A/KSVAv3FBwMaubz9hORFAQEEeP1eFn8B7WoO/jzOGPkCZA7z6sgJADgTWvx/Lzz6M9Qo+7OULQCqew78WP8e/LNPpv9jPZD4EaF/A]
d4ef341c: [f16 3 any psHqxLnD]
65d874f5: [f32 3 any eHxFP5AlpT6P5PC/]
1dd7abc6: raises
5773afd7: [f32 3 any 5vysQPpyikAkzBo/]
6609ca50: [f64 3 any +FVG1mxJ9L8g2WKcf/HFv8YrBnDuJgpA]
b7c9656b: raises
2d9a939c: [f32 3 any AJDwQACkjEAA4AbA]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: [f64 3 any AAAAAAAADMAAAAAAAAAWQAAAAAAAABpA]
565f86a9: no kernel
a0faf86e: [f32 3 any cKr0PhgECr7YY8S/]
6ebece63: [i32 3 any crc=bc7819c0]
b6e06d90: [f16 3 any qMZOwjjF]
821ddac1: [f32 3 any gHyBwDR/RsB9DNi/]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
b0cccb72: [i64 3 any crc=3f3ae2ea]
