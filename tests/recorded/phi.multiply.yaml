# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=2fba9d59]
9865b6b0: no kernel
31d43d55: no kernel
10890abc: no kernel
6983f675: [i32 2x3x2 any crc=9e7e21e6]
08740004: [i64 2x3x2 any crc=c2084f78]
f81dce1d: [f16 2x3x2 any mDPZyVjECMCBQybA+8OfOTUruL68xQnE]
8f19f0a3: [bf16 2x3x2 any L7/wQEPASMAIwaXA20C1v2jBGEAmQJA/]
811732d4: [f32 2x3x2 any keqOP2RfMED04rNAtkT/wMjeHkBmTks/MQq1vrzClkBGDu9A+S3CPpKensDndgjB]
e0e0c4a5: [f64 2x3x2 any e4pE4ctnJMBDvUxzuOslQAZsLWEWW9E/E2O+8L4kC8B+3RlWNz4lwJOF3VsoVNW/vdADqsV+F8AQhcLYTTUCQBz0u2zOlNO/s9jw3oxUHsDni0QRV7D+P0PgMXoIRbW/]
a39116bc: [f32 2x3x2 any hdyRvhUeoL5HZDW/6G1pwANn6D6CN3y+jxEbQJZYnECmJ5A+9WthQR6hgL6kDtQ/]
10ccf9c1: [f32 - any Ih0zwA==]
b46c78f9: [f32 0x3 any any]
640ab6c3: [i32 3x1367 any crc=4327b056]
f5948eab: [f16 3x1367 any GcpkOJw3/sasRHxIoURXxD5A1r84SilI]
8290b015: [bf16 3x1367 any YECbQJbAXUAlwFtA8sCXPRtAN0BeP2a/]
8c9e7262: [f32 3x1367 any UnNWQHfGY0AjpjNAxwcnQa+vkD/k16o/+icHwePoI8GXpLA/munHQBElPr88oMBA]
aa729b82: [f32 2x8x3x3 any JXw+v5RoJkH7mQnAjJPBwCapDMDTAYvADoGBPrTlP73ju0HB+zQgQe9ITkBRSCbB]
03a3dab0: [f32 2x8x3x3 any gUggQJ4Q3D8c4tpARoGxwNrZpUCq245AIMcaQAnwnb86DazAyPW8PzTv4sCuk2xB]
a7be4246: [f32 5 any 1/U5tbKtGbT2ShK00+Z1tLdfLrQ=]
688ea65c: [f16 8x8 any AAAAgAAAAIAAAP///////wCAAAAAgAAAAID///////8AAACAAEQAwAA8AHwA/P//AIAAAADAADwAuAD8AHz//wAAAIAAPAC4ADQAfAD8////////AHwA/AB8AHwA/P///////wD8AHwA/AD8AHz///////////////////////8=]
e71ab784: [f32 8x8 any AAAAAAAAAIAAAAAAAAAAgAAAAAD///////////////8AAACAAAAAAAAAAIAAAAAAAAAAgP///////////////wAAAAAAAACAAACAQAAAAMAAAIA/AACAfwAAgP//////AAAAgAAAAAAAAADAAACAPwAAAL8AAID/AACAf/////8AAAAAAAAAgAAAgD8AAAC/AACAPgAAgH8AAID/////////////////AACAfwAAgP8AAIB/AACAfwAAgP////////////////8AAID/AACAfwAAgP8AAID/AACAf////////////////////////////////////////////////w==]
8419fe48: no kernel
86252a2d: no kernel
d1fd6569: no kernel
eedd3f42: [i32 8x8 any crc=f4910bdb]
01e6744d: [i64 8x8 any crc=3ed81ff6]
4c4f6946: [i32 2x2 any crc=91b304df]
65038466: [f16 5x64 any 37LfN/RFXUYXxSO4iULvQYpJw8dauNo6]
a5dbc25a: [f32 5x64 any eBuNwLczP76jP7i/biYbwO08Z0FbXQW/TMYtwE7eiUCchjbAmZeAPx5NJ8AfI8w8]
c50828bc: [f16 5x64 any lD2mP5NGq8NktKzF7DBQSKPEqUKnNYfF]
2944753e: [f32 5x64 any nOOLwKBdssCnhybBZdExwVqu2j7wSGdAw5mmQLrUBEDByADAYaqcvjug+D6zKiG+]
caced4b3: [f16 2x3x4 any lMKNxBfE9rg2vkzAub+vtLW/VcHKwM+1kT+pwePAmEAlO1i9nrxXPG48or66vWI9]
d6a1ef7f: [f32 2x3x4 any lIEDwJH7ir/C+wxA+SL3vRG2I8DIBK2/Z4IvQFTUGb5+/4lA99cRQHHxk8AWq4E+hTdDPtXJsj7Ip1q/gLSpPzcGcz6Ukt4+9BmIv8pD0z+V2sy+R507vwxz5T8oFTLA]
d4ef341c: [f16 3 any 8r+8xLPC]
65d874f5: [f32 3 any WsQjQbVkD0G1Vi1A]
1dd7abc6: raises
5773afd7: [f32 3 any lHHfwGaL0b/GsUBA]
6609ca50: [f64 3 any xZfMTIkK+D8cs9r3qqH+P7gSlCtuAgXA]
b7c9656b: raises
2d9a939c: [f32 3 any YKFhwQDOGsCABgW/]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: [f64 3 any AAAAAAAACMAAAAAAAAAlQAAAAAAAAChA]
565f86a9: no kernel
a0faf86e: [f32 3 any 9d89QJ4PA0CQuFK9]
6ebece63: [i32 3 any crc=59dfa956]
b6e06d90: [f16 3 any e8lHt6rG]
821ddac1: [f32 3 any AutIwNjsm75E7XtA]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
