# Recorded from PyTorch 2.13 by scripts/record.
356d4704: raises
0a99ed78: raises
0ea44df6: raises
03ddbf75: raises
67487df5: raises
bad72140: raises
5266560b: [f16 5 c SsvjwrTPREkvTQ==]
b1720a50: [bf16 5 c qEGJwV9CmcHyQQ==]
36f3948b: [f32 5 c T6T8QUUYZEHTGxvCppfNwaLB778=]
eb6cc83e: [f64 5 c 9y5fSyEpN0B2CO+cVf8swNhSN5EcPxVAHzSrlke0IEC2OaQX3O9MwA==]
066533a1: no kernel
dbfa6f14: raises
c2438da0: raises
5387e056: [f32 5 c el9vwfOmtUBQX6jAxu9BQSBz/cE=]
385fef5a: [f16 5 c /////////////w==]
e620d7e4: [f32 5 c //////////////////////////8=]
615313f8: [f32 5 c cvBHwv44Z8KH8v1BdYpnws1sgEE=]
b25fa8c9: raises
d5bf339b: [f16 4 c z8jeSwAAv0g=]
d0277b22: [f32 4 c 9K92wVJpZ0EAAAAAp5o8wQ==]
