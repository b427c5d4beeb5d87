# Recorded from Paddle 3.3 by scripts/record.
9de3304c: [bool 2x3x2 any crc=5f385d6e]
9865b6b0: [u8 2x3x2 any crc=0e7fd4b2]
31d43d55: [i8 2x3x2 any crc=46d01bd8]
10890abc: [i16 2x3x2 any crc=ec0ca42b]
6983f675: [i32 2x3x2 any crc=b1f556be]
08740004: [i64 2x3x2 any crc=3410fe35]
f81dce1d: [f16 2x3x2 any 7js4tIK8wDzgRPm/ScC1wc67RLh0ueZA]
8f19f0a3: [bf16 2x3x2 any sL61wME/FMC4Px/AqsCYP5C+fsB+QGjA]
811732d4: [f32 2x3x2 any Dw4RwJ4nhcAcEJhAuFeJvlTZTcBHrTZADVTHv5v9ikAMYK/AbIoIQP7bAsAYQeq/]
e0e0c4a5: [f64 2x3x2 any MKFDTnYw7L+Or4hJEoYawPCDqebTAwZAPOFaX48EBUCMgRaQHSDzP4J2WhvecABA2MMAae3i8j9spPub5d4LwNAoFLx8/OW/oEbzekgE1b/q2CYrE8EKwMI20yUjEgvA]
a39116bc: [f32 2x3x2 any hTxUwBSgDMB8baw+NhZuPwA5uL9MXZG/io9dwPuLlkCfGghAMHvwQJbQP8CikC3A]
10ccf9c1: [f32 - any Acbcvw==]
b46c78f9: [f32 0x3 any any]
640ab6c3: [i32 3x1367 any crc=7b1246c8]
f5948eab: [f16 3x1367 any OLaNvqu9aDXPRAjGT0Q8PnpD3sAZR+jF]
8290b015: [bf16 3x1367 any jMCNQCRAmcDcPptAuD9AQHFAhUBiwMK+]
8c9e7262: [f32 3x1367 any YzGLwLYmdsCw2F5AnnjRwGJyF8DlCxXAQAMuv7JhjT+qSSpANe+iwOeER8D5G6TA]
aa729b82: [f32 2x8x3x3 any cHaOv5od0MDgZcc+TJq9v1N3TEBMJIm+Qa+NP+j0DsAguie/4B3NQGQWgkCYoW6/]
03a3dab0: [f32 2x8x3x3 any 6MdTQIKfSUDcZafAgJlovSgSoMBfipTAnANLwJGxZsCLq7u/8z5KwBDARj4rL/ZA]
a7be4246: [f32 5 any 2FHeuHHxITqBdKC54f0junzJJbk=]
688ea65c: [f16 8x8 any AAAAAABAALwAOAB8APz//wAAAIAAQAC8ADgAfAD8//8AQABAAEQAPABBAHwA/P//ALwAvAA8AMAAuAB8APz//wA4ADgAQQC4ADwAfAD8//8AfAB8AHwAfAB8AHz/////APwA/AD8APwA/P//APz///////////////////////8=]
e71ab784: [f32 8x8 any AAAAAAAAAAAAAABAAACAvwAAAD8AAIB/AACA//////8AAAAAAAAAgAAAAEAAAIC/AAAAPwAAgH8AAID//////wAAAEAAAABAAACAQAAAgD8AACBAAACAfwAAgP//////AACAvwAAgL8AAIA/AAAAwAAAAL8AAIB/AACA//////8AAAA/AAAAPwAAIEAAAAC/AACAPwAAgH8AAID//////wAAgH8AAIB/AACAfwAAgH8AAIB/AACAf///////////AACA/wAAgP8AAID/AACA/wAAgP//////AACA/////////////////////////////////////////////////w==]
8419fe48: [u8 8x8 any crc=195fe55b]
86252a2d: [i8 8x8 any crc=195fe55b]
d1fd6569: [i16 8x8 any crc=9862223a]
eedd3f42: [i32 8x8 any crc=f59aa0c9]
01e6744d: [i64 8x8 any crc=134b5bfa]
4c4f6946: [i32 2x2 any crc=30c1c19a]
65038466: [f16 5x64 any GzbhPQdFFsX5v7zAeMPtwqlGs792tOdB]
a5dbc25a: [f32 5x64 any 4HG+P/Ddhr/CnBFAaOuev01Q80C/d4U/c7/UPwKGicDCKkDAlJAIQOfA4L+wBvA/]
c50828bc: [f16 5x64 any jcPcw1HFlT8SQkHAlD4eRnNBu0NpQag2]
2944753e: [f32 5x64 any OTLFv07ekb9I+fE+ULA7PjoAWMAOeHPALneVwI0akEBiulXAwMbHv0CwO0BjnTe/]
caced4b3: [f16 2x3x4 any VzwKQLU+IrsxP3ZByEC4sZQ+KEF5QFC1gMH2OVg3GsIUwNU9sDyuwGLAOD0TPPzA]
d6a1ef7f: [f32 2x3x4 any /H46wNarob+K4opAEz3DPgpMMcDyRY+/AnyPQFJqBj98cpfA6DtFwBZfIUC1/Le/wGdpP/ZHlz9iSl6/aSI2QMQZhz/arak/mn45v1tVP0A0MGi/Bwgjv5b4K8DYeIM/]
d4ef341c: [f16 3 any KLKQwOq8]
65d874f5: [f32 3 any sjzOQHzfv0D+p3JA]
1dd7abc6: raises
5773afd7: [f32 3 any ZoyRP/VFX8AJc2HA]
6609ca50: [f64 3 any BNXc1JkUBsCSLcbZRC4GQDBeMYBuR9u/]
b7c9656b: raises
2d9a939c: [f32 3 any AACnPgC4RkAAwMQ/]
4fccdeaa: raises
273eb1ec: raises
80162ab5: raises
2cf4eb95: raises
26111edb: [f64 3 any AAAAAAAA4L8AAAAAAAAhQAAAAAAAACNA]
565f86a9: no kernel
a0faf86e: [f32 3 any TpVeQL5fN0AonLs/]
6ebece63: [i32 3 any crc=e95d0178]
b6e06d90: [f16 3 any PLmyQTw6]
821ddac1: [f32 3 any /w36P8yAOUDh/IlA]
6dd25141: no kernel
1b61a325: no kernel
b1484901: no kernel
3ebe1724: no kernel
3d3db6f2: no kernel
42216705: no kernel
