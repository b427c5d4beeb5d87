# Recorded from Paddle 3.3 by scripts/record.
a62318f5: no kernel
a3a59e09: no kernel
0a1415ec: no kernel
2b492205: no kernel
5243decc: [i32 2x4 any crc=218ba061, i32 2x4 any crc=5c254515, i32 2x4 any crc=0905a18a]
33b428bd: [i64 2x4 any crc=bf0a07ad, i64 2x4 any crc=e95a516b, i64 2x4 any crc=f5677e00]
c3dde6a4: [f16 2x4 any JaioQLXD6bxFtjA1QLM4rA==, f16 2x4 any KsPEO/XDhcGPveJAD8L9OQ==, f16 2x4 any QT/0v90+LLmVwsk+H755Pw==]
b4d9d81a: [bf16 2x4 any XkBaQLe6XT9PP0U/4z8lQA==, bf16 2x4 any dT9hwBzAIsAFvmbAU0ASQA==, bf16 2x4 any RsDSP5G/17//Pym9FsDWvw==]
bad71a6d: [f32 2x4 any fFAwQIYcYsCKiSxAiy10vx4Jhb9HGuC/kTIEQDhaMcA=, f32 2x4 any X8ztvgXSeUAbpea/cCc9wPw4cD84uxHAh/o+QNxRWUA=, f32 2x4 any 9ZYmwJ9AG0A2hRNA2Rh9QCl3XEAYZRtATXp+PiHlzz8=]
db20ec1c: [f64 2x4 any WsW1iZFBAUBMK5jLp9MFwMi7ZaKJDAzAGII6xi6R8z+Ky6Tjc88LQCCMYyxz+gdAxn2ct9asCUBAsIZru1L3Pw==, f64 2x4 any LIBteleBD8AQgsGRdtPyPzBXY9wELwJAZqXAAgm2CMBCzL+QeCIPQPDIJjAlGwtAFKGR3g/aDsDQ5RVflcHUvw==, f64 2x4 any hHpv+pd3/b/wLKU0E2ACQMBQqWpQCfU/SDqJnBCxBEDAiAhXt9HIP3Qu4FP9/fw/dqOFZefcBkD2zCb9IJkNQA==]
54745bcd: no kernel
3583adbc: [c64 2x4 any 02CDP12+4T+7kTvAQmH9P76JJsAJaTM+WgcJv8B/c8ALKdU/PUkjPnK+lb4G2mQ/gldCQFn+CkCoohW/Jd4bQA==, c64 2x4 any MzduQLEqtL/YWQnAXVJzwCC9EcD7k6G/jR7zv/5Jmz/RStw+lT79Pw3MxD8GAuy/LvN/wNZLG8AG1gtAXq2+Pw==, c64 2x4 any q15ewGd/dMAeokdAMzjHPhNIH0D6aIc/5TJ1QFhb274teE/AICyDPk0vzT9X9CS/2kuCv7SZF8DiqXU/MQx1vw==]
5eadc4a7: [c128 2x4 any CKIGhdiP9b98gWlv2pEIwA6n4rMzZwvA0L+TVdaz5L/8MhjltGP9v3BgmCUyZuY/yP6YAVdk/7+Q/vW6JnPnv5opozWYCAjAkMxW7xci+j/QZ0PxlU/mPxCr0HkDpPw/qFuyxu8z/b+iGvlhYM4NwBx8aU6UE/2/KqIumzZaC8A=, c128 2x4 any 0P0fiF9a0T+IizsF7grgv94rxfqPrgPAQG1IH7xLy79GTE+HAX0PwAYYEpZYfATACIp09w6e97/cSJDdboHyP54a7Lf6ywdAEkmSF1ZMC0C6W4LhfhMBQLgd6wgxvPG/0JOD/mQS8b/yB0gQHGEFQPoUQylD7gRA4CvtnhmmyT8=, c128 2x4 any pse456V0A8BwjH+E3AHaP3xMYnZSwwZAEF2TbXY33D9QpdpU29zdP7DK1VSuatq/HJOpLa7S+z8glxB5EQzBv0pRW2zRHQJA+KAiXu5w8T8aw6RsdIkCwCQXyleDrwlA7BdzoY2RBcBgnJ4OGKvLvwBBmHeZHrS/TPszqbFyC0A=]
2af0ecde: [f32 2x4 any TgtzQDW1R8Bw5PG+NPEQv7ipr72pnDFA+QZAwFz+7T8=, f32 2x4 any bowVv0FJHsBYVb4+W4FCwJ2WFkAb3jA/VmqEvjry3z4=, f32 2x4 any XrcHwC5qXUCQZ7o/gyUswP6VZ0ArQTA/hZ9Hv5NbOsA=]
f8f388a7: [f16 2x4 any AAAAgABAALwAOAB8APz//w==, f16 2x4 any ADgAfAD8//8AAACAAEAAvA==, f16 2x4 any AAAAgABAALwAOAB8APz//w==]
b92fde7f: [f32 2x4 any AAAAAAAAAIAAAABAAACAvwAAAD8AAIB/AACA//////8=, f32 2x4 any AAAAPwAAgH8AAID//////wAAAAAAAACAAAAAQAAAgL8=, f32 2x4 any AAAAAAAAAIAAAABAAACAvwAAAD8AAIB/AACA//////8=]
67efed32: [i32 - any crc=ed4a5011, i32 - any crc=55f63774, i32 - any crc=c8210fcd]
d0229671: [f16 - any nsE=, f16 - any 8D8=, f16 - any 2sE=]
3c6ecbf3: [f32 - any TNEDQA==, f32 - any 6QLYPw==, f32 - any g8FPwA==]
6c3ccc0b: []
a762bfde: []
aabeffde: []
3b5df013: raises
0061f290: raises
d9069f0c: raises
71dd6e22: raises
6d5e6d9d: raises
71315651: raises
