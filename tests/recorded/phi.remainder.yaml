# Recorded from Paddle 3.3 by scripts/record.
9de3304c: no kernel
9865b6b0: no kernel
31d43d55: no kernel
10890abc: no kernel
6983f675: [i32 2x3x2 any crc=6aed79d3]
08740004: [i64 2x3x2 any crc=27c42905]
f81dce1d: [f16 2x3x2 any yjE4tIK8wDygLVg0ScA6sOOrRLh0ueZA]
8f19f0a3: [bf16 2x3x2 any qD60v0q/ED9Yvx/AcL+QvpC+PL8yP6++]
811732d4: [f32 2x3x2 any YC/DvYCo7bwIHp4+uFeJvtuUpL+A5C099PJSPcDBEj44r8i+i2tIPvh5Tz/IbKE+]
e0e0c4a5: [f64 2x3x2 any MKFDTnYw7L/eNnBhNRgJwIBkTp5yOLc/oOwN9Q0OzL+MgRaQHSDzP4BVosO6kq6/2MMAae3i8j9oV8RmaNrrv+CUaQQaLM4/IokRaq4gAkDQSc/nbdfZvwB4/qSB+XI/]
a39116bc: [f32 2x3x2 any 1BARPRSgDMB8baw+CBASvzr67r5YmSw+AFcKv/kYxj/kARA+J2FlQMCltTxhaVq/]
10ccf9c1: [f32 - any Acbcvw==]
b46c78f9: [f32 0x3 any any]
640ab6c3: [i32 3x1367 any crc=1070525a]
f5948eab: [f16 3x1367 any 1EE8szS1ScBpPYy5E0A8PpQ53sBNQgK9]
8290b015: [bf16 3x1367 any h78JQJK/sL7cPgw/ML/LPO4+Xz+gvcw+]
8c9e7262: [f32 3x1367 any 0DSyvv1mxr88Q6I/9MSFv7b7Kb/Ra4K/QAMuvzSry7/Q9Qo/8Ld3v+eER8CR0b6/]
aa729b82: [f32 2x8x3x3 any fCCYPshlVb9qHmW/OISxPlN3TEBMJIm+3RSlPl4tLjwguie/mI8sQNEuij+YoW6/]
03a3dab0: [f32 2x8x3x3 any OC53P1fJMz8gHo+9gJlovR2Su7+PJK6/ih6jv/xZMT6wM24+N+gRvxDARj4g2lE+]
a7be4246: [f32 5 any 2FHeuHHxITqBdKC54f0junzvNTk=]
688ea65c: [f16 8x8 any //////////////////////////////////////////8AAACAAAAAPAA4////////AAAAgAAAAIAAuP///////wAAAIAAAACAAAD///////8AAACAAEAAfAA4////////AAAAgAD8ALwA/P////////////////////////////8=]
e71ab784: [f32 8x8 any /////////////////////////////////////////////////////////////////////////////////////wAAAAAAAACAAAAAAAAAgD8AAAA/////////////////AAAAAAAAAIAAAAAAAAAAgAAAAL////////////////8AAAAAAAAAgAAAAAAAAACAAAAAAP///////////////wAAAAAAAACAAAAAQAAAgH8AAAA/////////////////AAAAAAAAAIAAAID/AACAvwAAgP///////////////////////////////////////////////////////////w==]
8419fe48: no kernel
86252a2d: no kernel
d1fd6569: no kernel
eedd3f42: [i32 8x8 any crc=0508f441]
01e6744d: [i64 8x8 any crc=f0fbf215]
4c4f6946: no kernel
65038466: [f16 5x64 any prMgOKQ/RLmSO2gqmL2wtW9Cs79SNTg1]
a5dbc25a: [f32 5x64 any 4HG+PwDE5jyEbpu++IZePxYqcUBQw4O9c7/UP9Ply79gFvs8IIgzP/jaKz6IbLg6]
c50828bc: [f16 5x64 any o7aNuNO/lT8SQrQ7Xy5pQHNBMD1nMKg2]
2944753e: [f32 5x64 any OTLFv07ekb9KqCHAnNdDwJbZBr5IIQS+iuF+v6zFqj6oM54+MLvKPJZm6T2qgyc+]
caced4b3: [f16 2x3x4 any VzwKQLU+wCYxP3ZByEB8NJQ+KEF5QBAwZ732OVg3Z70audU9sDwauVS6OD0TPFS6]
d6a1ef7f: [f32 2x3x4 any /H46wNarob/EQBY/cL30vApMMcDyRY+/jAw7P/Diu72Yq52/mKudvxZfIUAusFC+jzOGPsRAFj9iSl6/xEAWP5j0pT2M9Qo+mn45v4wMOz8QJoo9S5YNP5irnb/YeIM/]
d4ef341c: [f16 3 any fzygNaAt]
65d874f5: [f32 3 any eHxFP5AlpT5ua3Q/]
1dd7abc6: raises
5773afd7: [f32 3 any aE5/v/VFX8AAwLq/]
6609ca50: [f64 3 any 4FcZ2RKz4L8AAADgLM/0PzBeMYBuR9u/]
b7c9656b: raises
2d9a939c: [f32 3 any AEBRwAAA9r0AwMQ/]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: [f64 3 any AAAAAAAA8D8AAAAAAADwPwAAAAAAAOA/]
565f86a9: no kernel
a0faf86e: [f32 3 any cKr0Pn2/rj8onLs/]
6ebece63: [i32 3 any crc=814ca677]
b6e06d90: [f16 3 any sUCyQTw6]
821ddac1: [f32 3 any /w36P8yAOUCD86c/]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
